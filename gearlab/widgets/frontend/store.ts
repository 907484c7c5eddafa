/** The snapshot, which all views of one widget share. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "./snapshots";

/**
 * Copy a value from Python, with `undefined` for each None. A kernel sends None as null, and Pyodide
 * leaves it out, so this is the one form that every host can give.
 */
function taken<T>(value: T): T {
  if (value === null || typeof value !== "object") return (value ?? undefined) as T;
  if (Array.isArray(value)) return value.map(taken) as T;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, taken(each)])) as T;
}

export class Store {
  snapshot: unknown;
  /** Called after every change, with the reply that brought it if there was one. */
  readonly watchers = new Set<(reply?: Reply) => void>();
  #edition = -1;

  follow(model: AnyModel): void {
    const replace = () => {
      const { content, edition } = model.get("_snapshot");
      if (edition <= this.#edition) return; // Replies have already brought it.
      [this.snapshot, this.#edition] = [taken(content), edition];
      for (const watcher of this.watchers) watcher();
    };
    replace();
    model.on("change:_snapshot", replace);
    model.on("msg:custom", (message: Reply) => {
      const reply = taken(message);
      // Changes to any other edition are left for the whole snapshot, which follows each reply.
      if (reply.edition === this.#edition + 1 && reply.changes.length) this.#apply(reply);
      for (const watcher of this.watchers) watcher(reply);
    });
  }

  #apply({ changes, edition }: Reply): void {
    this.#edition = edition;
    for (const [path, value] of changes) {
      let holder = this as Record<string | number, unknown>;
      const steps = ["snapshot", ...path];
      for (const step of steps.slice(0, -1)) holder = holder[step] as typeof holder;
      holder[steps.at(-1) ?? ""] = value;
    }
  }
}
