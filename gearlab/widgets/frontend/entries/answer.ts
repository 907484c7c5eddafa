/** The view of an AnswerBox that asks one question. */

import type { Viewport } from "../connection/viewport";
import { answerLabel, questionLayout, spokenPart } from "../quiz/question";
import { TypeAhead } from "../quiz/type-ahead";
import type { AnswerSnapshot } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { button, status, textField } from "../view/controls";
import { type Child, h } from "../view/dom";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** The height that is not the picture's: the question, the box and two lines of feedback. */
const OTHER_HEIGHT = 225;

function start(context: ViewContext<AnswerSnapshot>): View {
  const { connection, root } = context;
  /** What has been typed for each part, until Python has it too. */
  const drafts = new Map<number, string>();
  const typeAhead = new TypeAhead(root, context.signal);

  async function go(index: number): Promise<void> {
    await typeAhead.during(connection.send("go", index));
    root.querySelector(".gl-current")?.scrollIntoView({ block: "nearest" });
    // On a touch screen, focus in the box would raise a keyboard over a part not yet read.
    const home = root.querySelector<HTMLElement>("[data-home]");
    if (matchMedia("(pointer: fine)").matches) home?.focus({ preventScroll: true });
  }

  function controls(typed: string): Child {
    const { question, answered, tone } = context.snapshot;
    const { at, parts, choices, isWritten } = question;
    const check = (answer: string) => connection.send("check", answer, at);
    const oninput = async (event: Event) => {
      const { value } = event.target as HTMLInputElement;
      drafts.set(at, value);
      context.redraw();
      await connection.send("type", value, at);
      const isKnown = context.snapshot.question.parts[at]?.typed === value;
      if (drafts.get(at) === value && isKnown) drafts.delete(at);
    };
    const hasNext = at < parts.length - 1;
    const next = hasNext && button("", () => go(at + 1), {}, "Next");
    if (choices.length) {
      const buttons = choices.map((choice, index) => {
        const props = { "aria-pressed": choice === answered, "data-choice": true };
        return button("", () => check(choice), { ...props, "data-home": !index }, choice);
      });
      return h("div.row", {}, buttons, next);
    }
    // With Python gone, more typing could be neither marked nor kept.
    const readonly = connection.isLost;
    const box = { value: typed, oninput, readonly, maxlength: 1000, "data-home": true };
    const label = parts[at]?.letter ? answerLabel(question) : "Answer";
    const submit = () => check(typed);
    // Enter on an answer that has been found right goes on to the next part.
    const onEnter = hasNext && tone === "good" && typed === answered ? () => go(at + 1) : submit;
    const first = button(".primary", submit, {}, "Check");
    return textField(
      label,
      { ...box, ...(isWritten ? { rows: 3 } : { size: 12 }) },
      onEnter,
      first,
      next,
    );
  }

  function draw({ offer, messageArea }: SharedParts) {
    const { question, answered, tone, message, tries } = context.snapshot;
    const typed = drafts.get(question.at) ?? question.parts[question.at]?.typed ?? "";
    // The count makes a repeated message new, so that it is read out again.
    const feedback = status(tone, message, tries ? `Try ${tries}.` : "");
    const prompt = status("plain", question.prompt, spokenPart(question));
    const answering = h("div.answering", {}, controls(typed), offer);
    return questionLayout(
      question,
      "",
      go,
      answering,
      messageArea(typed === answered ? feedback : prompt),
    );
  }

  const viewport = (): Viewport => [
    context.width,
    context.isWide ? Math.min(context.height - OTHER_HEIGHT, 400) : 400,
  ];

  return { bindings: () => [], draw, viewport };
}

export default widget({ bundle: "answer", label: "Question", Autosave }, start);
