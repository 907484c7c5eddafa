/** The worker that runs Pyodide away from the page, which can then be read and scrolled while it starts. */

import type { Failure, Source, Start } from "../../pages/protocol";

interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

const HOME = "/home/pyodide";
const LIBRARY = "/lib/python3.14";
const ARCHIVE = "/library.zip";
const EMPTY_ZIP = `data:;base64,UEsFBg${"A".repeat(24)}==`;

/** Those of Python's `b85encode`, as `pages/encoding.py` changes them. */
const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%,()*+-;.=:?@^_`{|}~";

class DamagedFile extends Error {}

/** Each five digits make four bytes. A short last group is padded with the highest digit. */
function decodeBase85(base85: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < 85; value++) values[DIGITS.charCodeAt(value)] = value;
  const digits = new TextEncoder().encode(`${base85}~~~~`);
  const groups = Math.ceil(base85.length / 5);
  const bytes = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      number = 85 * number + (values[digits[at] ?? 0] ?? 0);
    }
    bytes.setUint32(4 * group, number);
  }
  return new Uint8Array(bytes.buffer, 0, base85.length - groups);
}

function responseOf(source: Source, type = ""): Response {
  const content =
    "bytes" in source
      ? source.bytes
      : new Response(decodeBase85(source.gzipped)).body?.pipeThrough(
          new DecompressionStream("gzip"),
        );
  return new Response(content, { headers: { "Content-Type": type } });
}

async function bytesOf(source: Source): Promise<ArrayBuffer> {
  const response = responseOf(source);
  return response.arrayBuffer().catch(() => {
    throw new DamagedFile("it cannot be unpacked");
  });
}

async function compileWasm(source: Source): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compileStreaming(responseOf(source, "application/wasm"));
  } catch (error) {
    await bytesOf(source); // This throws first, if the fault is the file's.
    throw error;
  }
}

async function textOf(source: Source): Promise<string> {
  return new TextDecoder().decode(await bytesOf(source));
}

/** WebKit lets this worker use no blob, so a script is imported from a data URL. */
async function importScript(source: Source) {
  const text = await textOf(source);
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

async function sourcesIn(source?: Source): Promise<Record<string, string>> {
  return source ? JSON.parse(await textOf(source)) : {};
}

/** Python compiles a module twice if it is in an archive, so sources are laid out as files. */
function writeSources(files: Files, folder: string, sources: Record<string, string>): void {
  for (const [path, source] of Object.entries(sources)) {
    files.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${folder}/${path}`, source);
  }
}

async function start({ runtime, modules, state }: Start) {
  const [wasm, loader, glue, library, own, archive] = await Promise.all([
    compileWasm(runtime.wasm),
    importScript(runtime.loader),
    importScript(runtime.glue),
    sourcesIn(runtime.library),
    sourcesIn(modules),
    runtime.stdlib && bytesOf(runtime.stdlib),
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
      writeSources(files, LIBRARY, library);
      writeSources(files, HOME, own);
      if (archive) files.writeFile(ARCHIVE, new Uint8Array(archive));
    },
  });
  const post = (text: string) => postMessage(JSON.parse(text));
  const host = python.pyimport("gearlab.pages.host").Host(state, post);
  Object.assign(self, { python, host }); // For a browser's console.
  return host;
}

function causeOf(error: { name?: string }): Failure["cause"] {
  if (error instanceof DamagedFile) return "file";
  return error.name === "PythonError" ? "python" : "browser";
}

function reportFailure(error: { name?: string; message?: string }): void {
  console.error(error.message ?? error); // With Python's whole traceback.
  const failure: Failure = {
    cause: causeOf(error),
    detail: (error.message ?? `${error}`).trim().split("\n").at(-1) ?? "",
  };
  postMessage({ failure });
}

let started: ReturnType<typeof start> | undefined;
self.onmessage = ({ data }) => {
  if (started) started.then((host) => host.answer(data.index, data.message)).catch(reportFailure);
  else {
    started = start(data);
    started.catch(reportFailure);
  }
};
