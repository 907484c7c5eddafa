/** What a page holds, and what passes between it and the worker that runs Python. */

import type { Controls, Reply, ScormReport } from "../snapshots";

/** A file on a server, with its hash. */
export type Linked = { url: string; integrity: string };

/** A file that is at hand: gzipped and in base85, or as it was downloaded. */
export type Source = { gzipped: string } | { bytes: ArrayBuffer };

/** Pyodide's standard library is its own `stdlib` archive, or else the sources in `library`. */
export type Runtime<File = Source> = Record<"loader" | "glue" | "wasm", File> &
  Partial<Record<"stdlib" | "library", File>>;

/** The worker's first message. */
export interface Start {
  runtime: Runtime;
  modules: Source;
  state: string;
}

/** What a page tells its widgets. */
export interface PageHost {
  /** The address of each page that was exported with this one, by its title. */
  neighbours: Record<string, string>;
}

export interface Page extends PageHost {
  /** Whether it is in a SCORM package, and so looks for a school's system. */
  isScorm: boolean;
  modules: Source;
  state: string;
  worker: string;
  /** The script of each front end that is used. */
  scripts: Record<string, string>;
  widgets: { bundle: string; id: string }[];
}

export interface FromPython {
  index: number;
  controls: Controls | null;
  report: ScormReport | null;
  whole?: object;
  reply?: Reply;
  /** In place of all those, why Python cannot go on. */
  failure?: Failure;
}

export interface Failure {
  /** Whether it lies with the page's own data, with gearlab's Python, or with the browser. */
  cause: "file" | "python" | "browser";
  detail: string;
}
