/** The view of an AnswerBox that asks a whole quiz. */

import type { Viewport } from "../connection/viewport";
import { HandInScreen } from "../quiz/hand-in";
import { answerLabel, questionLayout, spokenPart } from "../quiz/question";
import { TypeAhead } from "../quiz/type-ahead";
import type { QuestionSnapshot, QuizSnapshot } from "../snapshots";
import { QuizAnswerStore } from "../storage/quiz-answers";
import { button, status, textField } from "../view/controls";
import { type Child, h } from "../view/dom";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** The height that is not the picture's: the heading, the question, the box and the feedback. */
const OTHER_HEIGHT = 270;
/** The key of the draft that is the name. The others go by their answer's place. */
const NAME = -1;
/** A kernel outlives its page, and whoever opens the notebook next may be another pupil. */
const PAGE_ID = Math.random().toString(36).slice(2);

const WELCOME = "Type your name as your teacher's list has it, then press Enter.";
const COMING_BACK = "To get back answers that you left here, spell it as you did then.";
const NOT_KEPT = "This browser keeps nothing, so hand in before you close the page.";

function start(context: ViewContext<QuizSnapshot>): View {
  const { connection, root } = context;
  /** What has been typed, until Python has it too. */
  const drafts = new Map<number, string>();
  const storedAnswers = new QuizAnswerStore(connection, context.signal);
  const handInScreen = new HandInScreen(
    context,
    () => move("go", context.snapshot.asked?.at),
    finish,
  );
  const typeAhead = new TypeAhead(root, context.signal);
  let hasFinished = false;

  async function move(name: string, ...args: unknown[]): Promise<unknown> {
    const before = context.snapshot.asked;
    const [heading, at] = [before?.heading, before?.at];
    const result = await typeAhead.during(connection.send(name, ...args));
    const { asked } = context.snapshot;
    const reveal = (selector: string) =>
      root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    if (asked?.heading !== heading) reveal(".gl-question");
    else if (asked?.at !== at) reveal(".gl-current");
    else if (name === "check") reveal(".gl-said");
    // On a touch screen, focus in the box would raise a keyboard over a question not yet read.
    const home = root.querySelector<HTMLElement>("[data-home]");
    if (matchMedia("(pointer: fine)").matches) home?.focus({ preventScroll: true });
    return result;
  }

  /** Store an answer in the browser, unless a school's system keeps them. */
  function keep(at: number, answer: string): void {
    if (!context.snapshot.system) storedAnswers.saveAnswer(at, answer);
  }

  async function finish(): Promise<void> {
    const key = await move("finish");
    if (typeof key !== "string") return;
    storedAnswers.forget(key);
    hasFinished = true;
    context.redraw();
  }

  function textBoxProps(key: number, value: string, size: number, maxlength: number) {
    const oninput = async (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      drafts.set(key, typed);
      if (key !== NAME) keep(key, typed);
      context.redraw();
      if (key === NAME) return;
      await connection.send("type", key, typed);
      if (drafts.get(key) === typed && context.snapshot.answers[key] === typed) drafts.delete(key);
    };
    // With Python gone, more typing could be neither kept nor handed in.
    return { value, oninput, readonly: connection.isLost, size, maxlength, "data-home": true };
  }

  function nameScreen({ messageArea }: SharedParts): Child {
    const typed = drafts.get(NAME) ?? "";
    drafts.clear();
    drafts.set(NAME, typed);
    const submit = () => move("start", typed, PAGE_ID);
    const isCleared = hasFinished && !typed;
    const advice = isCleared ? `Your answers are cleared. ${WELCOME}` : `${WELCOME} ${COMING_BACK}`;
    return [
      h("div.head", {}, h("b.name", {}, context.snapshot.title)),
      textField(
        "Name",
        textBoxProps(NAME, typed, 20, 100),
        submit,
        button(".primary", submit, {}, "Start"),
      ),
      messageArea(status("plain", advice, "")),
    ];
  }

  function questionButtons(at?: number): Child {
    const { places, answers, right } = context.snapshot;
    return places.map((own, index) => {
      const blank = own.filter((place) => !answers[place]?.trim());
      const isRight = own.every((place) => right[place]);
      const isBegun = blank.length < own.length;
      const state = blank.length ? `${isBegun ? "partly" : "not"} answered` : "answered";
      const props = {
        "aria-label": `Question ${index + 1}, ${isRight ? "right" : state}`,
        "aria-current": own.some((place) => place === at),
        "data-done": !blank.length,
      };
      const go = () => move("go", blank[0] ?? own[0]);
      return button(".number", go, props, `${index + 1}${isRight ? "✓" : ""}`);
    });
  }

  function answerControls({ at, question }: QuestionSnapshot, typed: string): Child {
    const { choices, isWritten, maxLength } = question;
    const { feedback, answers } = context.snapshot;
    const isLast = at === answers.length - 1;
    const check = (answer: string) => move("check", at, answer);
    const choose = (choice: string) => {
      keep(at, choice);
      connection.send(feedback ? "check" : "type", at, choice);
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
    const onward = isLast ? "Keep" : "Next";
    const checking = isWritten ? "Keep" : "Check";
    const first = button(".primary", submit, {}, feedback ? checking : onward);
    const box = { ...textBoxProps(at, typed, 10, maxLength), rows: isWritten && 3 };
    return textField(answerLabel(question), box, submit, first, feedback && next);
  }

  function handInButton(): Child {
    const isDone = context.snapshot.answers.every((answer) => answer.trim());
    return button(isDone ? ".primary" : "", () => move("hand_in"), {}, "Hand in");
  }

  function questionScreen(asked: QuestionSnapshot, parts: SharedParts): Child {
    const { answers } = context.snapshot;
    const { at, question, heading } = asked;
    const typed = drafts.get(at) ?? answers[at] ?? "";
    const isAnswered = typed === asked.answered;
    const message = isAnswered ? asked.message : question.prompt;
    const isLettered = !!question.parts[0]?.letter;
    // The question is spoken too, since the keyboard stays in the box as it changes.
    const spoken = `${heading} ${spokenPart(question)}`.trim();
    return h(
      "div",
      {},
      questionLayout(
        question,
        heading,
        (index) => move("go", at - question.at + index),
        h("div.answering", {}, answerControls(asked, typed), !isLettered && handInButton()),
        parts.messageArea(status(isAnswered ? asked.tone : "plain", message, spoken)),
      ),
      isLettered && !context.isWide && h("div.row.ending", {}, handInButton()),
      !storedAnswers.isSaved && h("p.warning", {}, NOT_KEPT),
    );
  }

  function draw(parts: SharedParts): Child {
    const { title, name, page, asked, handIn, formerOrigin, system } = context.snapshot;
    if (!system) storedAnswers.migrate(formerOrigin);
    storedAnswers.update(page === PAGE_ID ? context.snapshot : { ...context.snapshot, key: "" });
    if (!handIn) handInScreen.reset();
    if (!asked || !(system || page === PAGE_ID)) return h("section", {}, nameScreen(parts));
    drafts.delete(NAME);
    hasFinished = false;
    const rename = { "aria-label": `${name}: change name`, title: "Change name" };
    const at = handIn ? undefined : asked.at;
    return h(
      "div",
      {},
      h(
        "div.head",
        {},
        h("b.name", {}, title),
        h("div.row", { role: "group", "aria-label": "Questions" }, questionButtons(at)),
        // Below a question's parts, it would be out of sight on a laptop.
        !handIn && context.isWide && !!asked.question.parts[0]?.letter && handInButton(),
        system
          ? h("bdi.pupil", {}, name)
          : button(".pupil", () => move("leave"), rename, `${name} ✎`),
      ),
      handIn ? handInScreen.draw(handIn, parts, system) : questionScreen(asked, parts),
      system?.warning && h("p.warning", { role: "alert" }, system.warning),
    );
  }

  const viewport = (): Viewport => [
    context.width,
    context.isWide ? Math.min(context.height - OTHER_HEIGHT, 400) : 400,
  ];

  return { bindings: () => [], draw, viewport };
}

export default widget({ bundle: "quiz", label: "Quiz" }, start);
