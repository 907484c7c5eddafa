/** The AnswerBox view. */

import { button, entry, status } from "../controls";
import { h, picture } from "../dom";
import { Keeper } from "../keeper";
import type { Room } from "../rooms";
import type { AnswerSnapshot } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

/** The height that is not the picture's: the question, the box and two lines of feedback. */
const REST = 225;

function start(frame: Frame<AnswerSnapshot>): View {
  const { link } = frame;
  /** What has been typed, until Python has it too. */
  let draft: string | undefined;
  const check = (answer: string) => link.send("check", answer);
  const oninput = async (event: Event) => {
    const typed = (event.target as HTMLInputElement).value;
    draft = typed;
    frame.redraw();
    await link.send("type", typed);
    if (draft === typed && frame.snapshot.typed === typed) draft = undefined;
  };

  function draw({ offer, said }: Fittings) {
    const { text, art, choices, prompt, answered, tone, message, tries } = frame.snapshot;
    const typed = draft ?? frame.snapshot.typed;
    const submit = () => check(typed);
    const buttons = choices.map((choice) => {
      const props = { "aria-pressed": choice === answered, "data-choice": true };
      return button("", () => check(choice), props, choice);
    });
    // With Python gone, more typing could be neither marked nor kept.
    const readonly = link.isLost;
    const box = { value: typed, oninput, readonly, size: 12, maxlength: 1000, "data-home": true };
    const answering = choices.length
      ? h("div.row", {}, buttons)
      : entry("Answer", box, submit, button(".primary", submit, {}, "Check"));
    // The count makes a repeated message new, so that it is read out again.
    const feedback = status(tone, message, tries ? `Try ${tries}.` : "");
    return [
      h("p.question", {}, text),
      picture("div.figure", art),
      h("div.answering", {}, answering, offer),
      said(typed === answered ? feedback : status("plain", prompt, "")),
    ];
  }

  const room = (): Room => [frame.width, frame.isWide ? Math.min(frame.height - REST, 400) : 400];

  return { bindings: () => [], draw, room };
}

export default widget({ bundle: "answer", label: "Question", Keeper }, start);
