/** What a page holds, and what passes between it and the worker that runs Python. */

import type { Controls, Reply } from "../snapshots";

/** A file: gzipped and in base64, or else on a server with its hash. */
export type Source = { gzipped: string } | { url: string; integrity: string };

/** Pyodide's standard library is its own `stdlib` archive, or else the sources in `library`. */
export type Runtime = Record<"loader" | "glue" | "wasm", Source> &
  Partial<Record<"stdlib" | "library", Source>>;

/** The worker's first message. */
export interface Start {
  runtime: Runtime;
  modules: Source;
  state: string;
}

export interface Page {
  modules: Source;
  state: string;
  worker: string;
  /** The script of each front end that is used. */
  scripts: Record<string, string>;
  widgets: { bundle: string; place: string }[];
}

export interface FromPython {
  index: number;
  controls: Controls | null;
  whole?: object;
  reply?: Reply;
  /** In place of all those, why Python cannot go on. */
  failure?: string;
}
