/** The view of an AnswerBox that asks a whole quiz. */

import { button, entry, status } from "../controls";
import { type Child, h, picture } from "../dom";
import { HandInScreen } from "../handing";
import { Papers } from "../papers";
import type { Room } from "../rooms";
import type { QuestionSnapshot, QuizSnapshot } from "../snapshots";
import { TypeAhead } from "../typeahead";
import { type Fittings, type Frame, type View, widget } from "../view";

/** The height that is not the picture's: the heading, the question, the box and the feedback. */
const REST = 270;
/** The key of the draft that is the name. The others go by their question's index. */
const NAME = -1;
/** A kernel outlives its page, and whoever opens the notebook next may be another pupil. */
const PAGE = Math.random().toString(36).slice(2);

const WELCOME = "Type your name as your teacher's list has it, then press Enter.";
const COMING_BACK = "To get back answers that you left here, spell it as you did then.";
const NOT_KEPT = "This browser keeps nothing, so hand in before you close the page.";

function start(frame: Frame<QuizSnapshot>): View {
  const { link, root } = frame;
  /** What has been typed, until Python has it too. */
  const drafts = new Map<number, string>();
  const papers = new Papers(link, frame.signal);
  const handIn = new HandInScreen(frame, () => move("go", frame.snapshot.asked?.at), finish);
  const typeAhead = new TypeAhead(root, frame.signal);
  let hasFinished = false;

  async function move(name: string, ...args: unknown[]): Promise<unknown> {
    const before = frame.snapshot.asked?.at;
    const result = await typeAhead.during(link.send(name, ...args));
    const isNew = frame.snapshot.asked?.at !== before;
    const news = isNew ? ".gl-question" : name === "check" && ".gl-said";
    if (news) root.querySelector(news)?.scrollIntoView({ block: "nearest" });
    // On a touch screen, focus in the box would raise a keyboard over a question not yet read.
    const home = root.querySelector<HTMLElement>("[data-home]");
    if (matchMedia("(pointer: fine)").matches) home?.focus({ preventScroll: true });
    return result;
  }

  async function finish(): Promise<void> {
    const key = await move("finish");
    if (typeof key !== "string") return;
    papers.forget(key);
    hasFinished = true;
    frame.redraw();
  }

  function box(key: number, value: string, size: number, maxlength: number) {
    const oninput = async (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      drafts.set(key, typed);
      if (key !== NAME) papers.keep(key, typed);
      frame.redraw();
      if (key === NAME) return;
      await link.send("type", key, typed);
      if (drafts.get(key) === typed && frame.snapshot.answers[key] === typed) drafts.delete(key);
    };
    // With Python gone, more typing could be neither kept nor handed in.
    return { value, oninput, readonly: link.isLost, size, maxlength, "data-home": true };
  }

  function naming({ said }: Fittings): Child {
    const typed = drafts.get(NAME) ?? "";
    drafts.clear();
    drafts.set(NAME, typed);
    const submit = () => move("start", typed, PAGE);
    const isCleared = hasFinished && !typed;
    const advice = isCleared ? `Your answers are cleared. ${WELCOME}` : `${WELCOME} ${COMING_BACK}`;
    return [
      h("div.head", {}, h("b.name", {}, frame.snapshot.title)),
      entry("Name", box(NAME, typed, 20, 100), submit, button(".primary", submit, {}, "Start")),
      said(status("plain", advice, "")),
    ];
  }

  function numbers(at?: number): Child {
    return frame.snapshot.answers.map((answer, index) => {
      const isDone = !!answer.trim();
      const isRight = frame.snapshot.right[index];
      const state = isRight ? "right" : isDone ? "answered" : "not answered";
      const label = `Question ${index + 1}, ${state}`;
      const props = { "aria-label": label, "aria-current": index === at, "data-done": isDone };
      return button(".number", () => move("go", index), props, `${index + 1}${isRight ? "✓" : ""}`);
    });
  }

  function answering({ at, choices, unit }: QuestionSnapshot, typed: string): Child {
    const { feedback, answers } = frame.snapshot;
    const isLast = at === answers.length - 1;
    const check = (answer: string) => move("check", at, answer);
    const choose = (choice: string) => {
      papers.keep(at, choice);
      link.send(feedback ? "check" : "type", at, choice);
    };
    const next = button("", () => move("go", at + 1), { off: isLast }, "Next");
    if (choices.length) {
      const buttons = choices.map((choice, index) => {
        const props = {
          "aria-pressed": choice === typed,
          "data-home": !index,
          "data-choice": true,
        };
        return button("", () => choose(choice), props, choice);
      });
      return h("div.row", {}, buttons, next);
    }
    const submit = () => check(typed);
    const first = button(".primary", submit, {}, feedback ? "Check" : isLast ? "Keep" : "Next");
    const label = unit ? `Answer (${unit})` : "Answer";
    return entry(label, box(at, typed, 10, 100), submit, first, feedback && next);
  }

  function question(asked: QuestionSnapshot, fittings: Fittings): Child {
    const { answers } = frame.snapshot;
    const typed = drafts.get(asked.at) ?? answers[asked.at] ?? "";
    const isAnswered = typed === asked.answered;
    const message = isAnswered ? asked.message : asked.prompt;
    const isDone = answers.every((answer) => answer.trim());
    return h(
      "div",
      {},
      h("p.question", {}, h("b", {}, `${asked.heading} `), asked.text),
      picture("div.figure", asked.art),
      h(
        "div.answering",
        {},
        answering(asked, typed),
        button(isDone ? ".primary" : "", () => move("hand_in"), {}, "Hand in"),
      ),
      // The question is spoken too, since the keyboard stays in the box as it changes.
      fittings.said(status(isAnswered ? asked.tone : "plain", message, asked.heading)),
      !papers.isSafe && h("p.warning", {}, NOT_KEPT),
    );
  }

  function draw(fittings: Fittings): Child {
    const { title, name, page, asked, handing, formerOrigin } = frame.snapshot;
    papers.part(formerOrigin);
    papers.follow(page === PAGE ? frame.snapshot : { ...frame.snapshot, key: "" });
    if (!handing) handIn.reset();
    if (!asked || page !== PAGE) return h("section", {}, naming(fittings));
    drafts.delete(NAME);
    hasFinished = false;
    const rename = { "aria-label": `${name}: change name`, title: "Change name" };
    const at = handing ? undefined : asked.at;
    return h(
      "div",
      {},
      h(
        "div.head",
        {},
        h("b.name", {}, title),
        h("div.row", { role: "group", "aria-label": "Questions" }, numbers(at)),
        button(".pupil", () => move("leave"), rename, `${name} ✎`),
      ),
      handing ? handIn.draw(handing, fittings) : question(asked, fittings),
    );
  }

  const room = (): Room => [frame.width, frame.isWide ? Math.min(frame.height - REST, 400) : 400];

  return { bindings: () => [], draw, room };
}

export default widget({ bundle: "quiz", label: "Quiz" }, start);
