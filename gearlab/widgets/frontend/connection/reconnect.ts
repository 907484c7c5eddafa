/**
 * A workaround that restores Python's messages to a widget that was slow to load.
 *
 * anywidget passes each message on once the widget's module has loaded. If that took over two
 * seconds, it still draws the widget, but rejects every message for good.
 */

import type { AnyModel } from "@anywidget/types";

/** The ipywidgets model behind anywidget's stand-in. */
interface WidgetModel {
  comm: { on_msg(handler: (message: object) => unknown): void; send(data: object): void };
  widget_manager: { comm_manager?: { register_comm(comm: object): void } };
  _handle_comm_msg(message: object): Promise<void>;
}

/**
 * If anywidget rejects messages, hand them straight to ipywidgets, and ask for the state again.
 *
 * This waits for no timer and no reply, so it is done before a view can send its first move. It must
 * not be awaited in `initialize`, for which anywidget's handler is itself waiting.
 */
export async function reconnect(proxy: AnyModel): Promise<void> {
  const found: unknown = await proxy.widget_manager.get_model(proxy.get("_comm_id"));
  const model = found as WidgetModel;
  // ipywidgets ignores a message that names no method.
  await model._handle_comm_msg({ content: { data: {} } }).catch(() => {
    const { comm, widget_manager } = model;
    const base: WidgetModel = Object.getPrototypeOf(model.constructor.prototype);
    comm.on_msg(base._handle_comm_msg.bind(model));
    // The classic Notebook also stops delivering to a comm, once its handler has failed.
    widget_manager.comm_manager?.register_comm(comm);
    comm.send({ method: "request_state" });
  });
}
