/** The snapshot, which all views of one widget share. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "./snapshots";

export class Store {
  snapshot: unknown;
  /** Called after every change, with the reply that brought it if there was one. */
  readonly watchers = new Set<(reply?: Reply) => void>();

  follow(model: AnyModel): void {
    const replace = () => {
      this.snapshot = structuredClone(model.get("_snapshot").content);
      for (const watcher of this.watchers) watcher();
    };
    replace();
    model.on("change:_snapshot", replace);
    model.on("msg:custom", (reply: Reply) => {
      for (const [path, value] of reply.changes) {
        let holder = this as Record<string | number, unknown>;
        const steps = ["snapshot", ...path];
        for (const step of steps.slice(0, -1)) holder = holder[step] as typeof holder;
        holder[steps.at(-1) ?? ""] = value;
      }
      for (const watcher of this.watchers) watcher(reply);
    });
  }
}
