/** The download of Pyodide for a page that links to it, which names the cause if it fails. */

import type { Linked, Runtime, Source } from "./protocol";

const TIMEOUT_MS = 15_000;

/** Return a runtime with all its files at hand. A slow download is reported, and never given up. */
export async function downloadRuntime(
  runtime: Runtime<Source | Linked>,
  onSlow: (why: string) => void,
): Promise<Runtime> {
  const parts = Object.entries(runtime).map(async ([part, file]) => {
    if (!("url" in file)) return [part, file];
    const slow = `Still downloading Python. ${new URL(file.url).host} is slow, or is not answering. Wait, or check the network and reload.`;
    const timer = setTimeout(onSlow, TIMEOUT_MS, slow);
    try {
      return [part, { bytes: await fetchChecked(file).catch(() => fetchAndDiagnose(file)) }];
    } finally {
      clearTimeout(timer);
    }
  });
  return Object.fromEntries(await Promise.all(parts));
}

async function fetchChecked({ url, integrity }: Linked): Promise<ArrayBuffer> {
  return (await fetch(url, { integrity })).arrayBuffer();
}

/** A fetch with a hash gives one error for every fault, so this takes its steps one at a time. */
async function fetchAndDiagnose(file: Linked): Promise<ArrayBuffer> {
  const { host } = new URL(file.url);
  const fail = (why: string): never => {
    throw new Error(`Python could not be downloaded. ${why}`);
  };
  const ask = "Ask for a copy of this page that needs no network.";
  const filtered = `A filter on this network may have answered in its place. ${ask}`;
  const response = await fetch(file.url, { cache: "reload" }).catch(async () => {
    await fetch(file.url, { mode: "no-cors" }).catch(() =>
      fail(`${host} cannot be reached. Connect to a network that allows it, and reload.`),
    );
    return fail(`The answer from ${host} may not be read. ${filtered}`);
  });
  if (!response.ok) fail(`${host} answered with error ${response.status}. ${ask}`);
  await response.arrayBuffer().catch(() => fail(`The connection to ${host} broke. Reload.`));
  return fetchChecked(file).catch(() =>
    fail(`What came from ${host} is the wrong file. ${filtered}`),
  );
}
