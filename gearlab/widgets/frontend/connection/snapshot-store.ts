/** The snapshot, which all views of one widget share. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "../snapshots";

/**
 * Copy a value from Python, with `undefined` for each None. A kernel sends None as null, and Pyodide
 * leaves it out, so this is the one form that every host can give.
 */
function withoutNulls<T>(value: T): T {
  if (value === null || typeof value !== "object") return (value ?? undefined) as T;
  if (Array.isArray(value)) return value.map(withoutNulls) as T;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withoutNulls(each)]),
  ) as T;
}

export class SnapshotStore {
  snapshot: unknown;
  /** Called after every change, with the reply that brought it if there was one. */
  readonly watchers = new Set<(reply?: Reply) => void>();
  #revision = -1;

  listenTo(model: AnyModel): void {
    const replace = () => {
      const { content, revision } = model.get("_snapshot");
      if (revision <= this.#revision) return; // Replies have already brought it.
      this.snapshot = withoutNulls(content);
      this.#revision = revision;
      for (const watcher of this.watchers) watcher();
    };
    replace();
    model.on("change:_snapshot", replace);
    model.on("msg:custom", (message: Reply) => {
      const reply = withoutNulls(message);
      // Changes to any other revision are left for the whole snapshot, which follows each reply.
      if (reply.revision === this.#revision + 1 && reply.changes.length) this.#apply(reply);
      for (const watcher of this.watchers) watcher(reply);
    });
  }

  #apply({ changes, revision }: Reply): void {
    this.#revision = revision;
    for (const [path, value] of changes) {
      let parent = this as Record<string | number, unknown>;
      const steps = ["snapshot", ...path];
      for (const step of steps.slice(0, -1)) parent = parent[step] as typeof parent;
      parent[steps.at(-1) ?? ""] = value;
    }
  }
}
