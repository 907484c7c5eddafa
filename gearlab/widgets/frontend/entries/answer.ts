/** The view of an AnswerBox that asks one question. */

import type { Viewport } from "../connection/viewport";
import type { AnswerSnapshot } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { button, status, textField } from "../view/controls";
import { h, picture } from "../view/dom";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** The height that is not the picture's: the question, the box and two lines of feedback. */
const OTHER_HEIGHT = 225;

function start(context: ViewContext<AnswerSnapshot>): View {
  const { connection } = context;
  /** What has been typed, until Python has it too. */
  let draft: string | undefined;
  const check = (answer: string) => connection.send("check", answer);
  const oninput = async (event: Event) => {
    const typed = (event.target as HTMLInputElement).value;
    draft = typed;
    context.redraw();
    await connection.send("type", typed);
    if (draft === typed && context.snapshot.typed === typed) draft = undefined;
  };

  function draw({ offer, messageArea }: SharedParts) {
    const { text, art, choices, prompt, answered, tone, message, tries } = context.snapshot;
    const typed = draft ?? context.snapshot.typed;
    const submit = () => check(typed);
    const buttons = choices.map((choice) => {
      const props = { "aria-pressed": choice === answered, "data-choice": true };
      return button("", () => check(choice), props, choice);
    });
    // With Python gone, more typing could be neither marked nor kept.
    const readonly = connection.isLost;
    const box = { value: typed, oninput, readonly, size: 12, maxlength: 1000, "data-home": true };
    const answering = choices.length
      ? h("div.row", {}, buttons)
      : textField("Answer", box, submit, button(".primary", submit, {}, "Check"));
    // The count makes a repeated message new, so that it is read out again.
    const feedback = status(tone, message, tries ? `Try ${tries}.` : "");
    return [
      h("p.question", {}, text),
      picture("div.figure", art),
      h("div.answering", {}, answering, offer),
      messageArea(typed === answered ? feedback : status("plain", prompt, "")),
    ];
  }

  const viewport = (): Viewport => [
    context.width,
    context.isWide ? Math.min(context.height - OTHER_HEIGHT, 400) : 400,
  ];

  return { bindings: () => [], draw, viewport };
}

export default widget({ bundle: "answer", label: "Question", Autosave }, start);
