/** Runs Pyodide away from the page, which can then be read and scrolled while it starts. */

import type { Source, Start } from "../../pages/protocol";

interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

const HOME = "/home/pyodide";
const LIBRARY = "/lib/python3.14";
const ARCHIVE = "/library.zip";
const EMPTY_ZIP = `data:;base64,UEsFBg${"A".repeat(24)}==`;

/** Fetching a data URL would do this too, but takes several times as long. */
function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function opened(source: Source, type = ""): Promise<Response> {
  const content =
    "url" in source
      ? (await fetch(source.url, { integrity: source.integrity })).body
      : new Response(decoded(source.gzipped)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

/** WebKit lets this worker use no blob, so a script is imported from a data URL. */
async function script(source: Source) {
  const text = await (await opened(source)).text();
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

async function sourcesIn(source?: Source): Promise<Record<string, string>> {
  return source ? (await opened(source)).json() : {};
}

/** Python compiles a module twice if it is in an archive, so sources are laid out as files. */
function layOut(files: Files, folder: string, sources: Record<string, string>): void {
  for (const [path, source] of Object.entries(sources)) {
    files.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${folder}/${path}`, source);
  }
}

async function start({ runtime, modules, state }: Start) {
  const [wasm, loader, glue, library, own, archive] = await Promise.all([
    WebAssembly.compileStreaming(opened(runtime.wasm, "application/wasm")),
    script(runtime.loader),
    script(runtime.glue),
    sourcesIn(runtime.library),
    sourcesIn(modules),
    runtime.stdlib && opened(runtime.stdlib).then((file) => file.arrayBuffer()),
  ]);
  // Pyodide has no option for its WebAssembly, so it fetches an empty data URL and is given this.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const python = await loader.loadPyodide({
    indexURL: "data:,",
    packageBaseUrl: "data:,",
    stdLibURL: EMPTY_ZIP,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: glue.default,
    env: { HOME, PYTHONPATH: archive ? ARCHIVE : LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (files: Files) => {
      layOut(files, LIBRARY, library);
      layOut(files, HOME, own);
      if (archive) files.writeFile(ARCHIVE, new Uint8Array(archive));
    },
  });
  const post = (text: string) => postMessage(JSON.parse(text));
  const host = python.pyimport("gearlab.pages.host").Host(state, post);
  Object.assign(self, { python, host }); // For a browser's console.
  return host;
}

function fail(fault: { message?: string }): void {
  postMessage({ failure: (fault.message ?? `${fault}`).trim().split("\n").at(-1) });
}

let started: ReturnType<typeof start> | undefined;
self.onmessage = ({ data }) => {
  if (started) started.then((host) => host.answer(data.index, data.message)).catch(fail);
  else {
    started = start(data);
    started.catch(fail);
  }
};
