/** A page's session with a learning management system, by SCORM 1.2. Python says what to tell it. */

import type { Reply, ScormReport } from "../snapshots";
import type { Model } from "./model";

type Method = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Method, (...args: string[]) => unknown>;

const STATUS = "cmi.core.lesson_status";
/** A commit may hold the page up until the server answers, so it waits for a pause in the typing. */
const COMMIT_DELAY_MS = 1000;
const RETRY_MS = 5000;

export class ScormSession {
  /** What the system has taken, by element. */
  readonly #taken = new Map<string, string>();
  #report?: ScormReport;
  #quiz?: Model;
  #isHeard = true;
  #timer?: number;

  /** Begin a session, if a window that holds or opened this page has the API. */
  static open(): ScormSession | undefined {
    const api = findApi(window) ?? findApi(window.top?.opener);
    return api && call(api, "LMSInitialize", "") === "true" ? new ScormSession(api) : undefined;
  }

  private constructor(private readonly api: Api) {
    if (["not attempted", ""].includes(this.#get(STATUS))) this.#set(STATUS, "incomplete");
    // Without this, a system may start a new attempt with nothing in it.
    this.#set("cmi.core.exit", "suspend");
    addEventListener("pagehide", () => {
      call(api, "LMSCommit", "");
      call(api, "LMSFinish", "");
    });
    // A browser may bring back a page whose session has been finished.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** For a lesson with no quiz, which is done once it has been opened. */
  complete(): void {
    this.update({ values: [[STATUS, "completed"]], isUrgent: true });
  }

  /** Give a quiz its pupil and their stored answers. It settles once Python has them. */
  signIn(quiz: Model): Promise<void> {
    this.#quiz = quiz;
    const args = ["cmi.core.student_id", "cmi.core.student_name", "cmi.suspend_data"];
    quiz.send({ id: "sign in", move: "sign_in", args: args.map((each) => this.#get(each)) });
    return new Promise((resolve) => {
      quiz.on("msg:custom", (reply) => (reply as Reply).id === "sign in" && resolve());
    });
  }

  /** Call with each of the quiz's reports. */
  update(report: ScormReport): void {
    if (JSON.stringify(report) === JSON.stringify(this.#report)) return;
    this.#report = report;
    this.#setValues();
    clearTimeout(this.#timer);
    if (report.isUrgent) this.#commit();
    else this.#timer = setTimeout(this.#commit, COMMIT_DELAY_MS);
  }

  #get(element: string): string {
    return call(this.api, "LMSGetValue", element);
  }

  #set(element: string, value: string): boolean {
    return call(this.api, "LMSSetValue", element, value) === "true";
  }

  /** Set what has changed, and say whether all was taken. A system need not support interactions. */
  #setValues(): boolean {
    const results = (this.#report?.values ?? []).map(([element, value]) => {
      if (this.#taken.get(element) === value) return true;
      const isTaken = this.#set(element, value);
      if (isTaken) this.#taken.set(element, value);
      return isTaken || /^cmi\.(interactions|core\.score\.m)/.test(element);
    });
    return results.every(Boolean);
  }

  readonly #commit = (): void => {
    const wasHeard = this.#isHeard;
    this.#isHeard = this.#setValues() && call(this.api, "LMSCommit", "") === "true";
    if (!this.#isHeard) this.#timer = setTimeout(this.#commit, RETRY_MS);
    if (this.#isHeard !== wasHeard)
      this.#quiz?.send({ id: "heard", move: "heard", args: [this.#isHeard] });
  };
}

/** Return a method's answer as text. Some systems give booleans, and throw when the network is down. */
function call(api: Api, method: Method, ...args: string[]): string {
  try {
    return `${api[method](...args) ?? ""}`;
  } catch {
    return "";
  }
}

function findApi(frame?: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const api = (frame as { API?: Api }).API;
    if (api?.LMSInitialize) return api;
  } catch {
    // It is another site's window, though the one that holds it may not be.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}
