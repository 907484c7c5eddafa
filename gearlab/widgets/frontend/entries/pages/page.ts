/** An exported page's script: it starts Python, and puts each widget in place of its still picture. */

import { buildExplorerBox } from "../../pages/controls";
import { downloadRuntime } from "../../pages/download";
import { Model } from "../../pages/model";
import type { Failure, FromPython, Linked, Page, Runtime, Source } from "../../pages/protocol";
import { ScormSession } from "../../pages/scorm";

declare const gearlabRuntime: Runtime<Source | Linked> | undefined;

const ADVICE: Record<Failure["cause"], string> = {
  file: "This page is damaged. Get a new copy of it.",
  python:
    "gearlab has stopped with an error. The fault is in this page, so tell whoever gave it to you.",
  browser: "Python cannot run here. Reload the page, or try a newer browser.",
};

const page: Page = JSON.parse(document.getElementById("gearlab-page")?.textContent ?? "");
const session = page.isScorm ? ScormSession.open() : undefined;
if (!page.widgets.some(({ bundle }) => bundle === "quiz")) session?.complete();

/** Say, on every widget, why it cannot be played. */
function showError(why: string): void {
  document.documentElement.classList.remove("starting");
  for (const note of document.querySelectorAll<HTMLElement>(".widget > .why")) {
    note.textContent = why;
    note.hidden = false;
  }
}

function showFailure({ cause, detail }: Failure): void {
  showError(`${ADVICE[cause]} (${detail})`);
}

function showBrowserFailure(error: unknown): void {
  showFailure({ cause: "browser", detail: `${error}` });
}

/** Say, on every widget, why it has not started yet. */
function showWaiting(why: string): void {
  for (const note of document.querySelectorAll(".widget > .wait > span")) note.textContent = why;
}

/** A sandbox, such as that of Jupyter's /files/ address, refuses all storage. */
function canStore(): boolean {
  try {
    localStorage.setItem("gearlab.trial", "");
    localStorage.removeItem("gearlab.trial");
    return true;
  } catch {
    return false;
  }
}

async function mountWidget(index: number, bundle: string, model: Model): Promise<void> {
  const script = new Blob([page.scripts[bundle] ?? ""], { type: "text/javascript" });
  const view = (await import(URL.createObjectURL(script))).default();
  view.initialize({ model });
  if (bundle === "quiz") await session?.signIn(model);
  for (const slot of document.querySelectorAll(`.widget[data-index="${index}"]`)) {
    // In a copy that a browser has saved from the screen, this is no longer a picture.
    const container = slot.querySelector(":scope > div") as HTMLElement;
    for (const note of slot.querySelectorAll<HTMLElement>(":scope > p")) note.hidden = true;
    container.replaceChildren();
    container.removeAttribute("tabindex");
    container.className = "";
    const el = model.controls ? buildExplorerBox(container, model, model.controls) : container;
    view.render({ model, el });
  }
}

function start(runtime: Runtime): void {
  // Chromium will not start a module worker from a blob, in a page that was opened from disk.
  const address = `data:text/javascript,${encodeURIComponent(page.worker)}`;
  const worker = new Worker(address, { type: "module" });
  const models = new Map<number, Model>();
  worker.onerror = ({ message }) => showBrowserFailure(message ?? "its worker was refused");
  worker.onmessage = ({ data }: MessageEvent<FromPython>) => {
    const { index, failure } = data;
    const widget = page.widgets[index];
    if (failure) showFailure(failure);
    if (!widget) return;
    const send = (move: object) => worker.postMessage({ index, message: JSON.stringify(move) });
    const model = models.get(index) ?? new Model(widget.id, page, send);
    // The system has it before the pupil is told so.
    if (data.report) session?.update(data.report);
    model.receive(data);
    if (!models.has(index)) mountWidget(index, widget.bundle, model).catch(showBrowserFailure);
    models.set(index, model);
  };
  worker.postMessage({ runtime, modules: page.modules, state: page.state });
}

if (!page.widgets.length) {
  // It is a lesson to read, in a SCORM package.
} else if (typeof WebAssembly !== "object") {
  showError("This is a still picture. To play, use a browser that has WebAssembly switched on.");
} else if (typeof gearlabRuntime === "undefined") {
  const file = document.getElementById("gearlab-runtime")?.getAttribute("src");
  // Jupyter's server refuses a sandboxed page any other file.
  const how = `keep the file ${file} in the same folder as this page, and open it outside Jupyter`;
  showError(`This is a still picture. To play, ${how}.`);
} else {
  document.querySelector(".unkept")?.toggleAttribute("hidden", !!session || canStore());
  downloadRuntime(gearlabRuntime, showWaiting)
    .then(start, ({ message }) => showError(message))
    .catch(showBrowserFailure);
}
