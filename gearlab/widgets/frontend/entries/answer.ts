/** The AnswerBox view. */

import { button, entry, status } from "../controls";
import { h, picture, type Tag } from "../dom";
import type { AnswerSnapshot } from "../snapshots";
import { type Frame, type View, widget } from "../view";

function start(frame: Frame<AnswerSnapshot>): View {
  let typed = "";
  let asked = "";
  const check = (answer: string) => frame.link.send("check", answer);
  const oninput = (event: Event) => {
    typed = (event.target as HTMLInputElement).value;
  };

  function draw(trouble: Tag) {
    const { text, art, width, choices, tone, message, tries } = frame.snapshot;
    if (asked !== text + art[0]) [asked, typed] = [text + art[0], ""];
    const submit = () => check(typed);
    const buttons = choices.map((choice) => button("", () => check(choice), {}, choice));
    return [
      h("p.question", {}, text),
      picture("div.figure", art, { style: `max-width:${width}px` }),
      choices.length
        ? h("div.row", {}, buttons)
        : entry(
            "Answer",
            { value: typed, oninput, size: 12 },
            submit,
            button(".primary", submit, {}, "Check"),
          ),
      // The count makes a repeated message new, so that it is read out again.
      status(tone, message, tries ? `Try ${tries}.` : ""),
      trouble,
    ];
  }

  return { bindings: () => [], draw };
}

export default widget({ bundle: "answer", label: "Question" }, start);
