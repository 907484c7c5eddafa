/** The AnswerBox view. */

import { button, entry, status } from "../controls";
import { h, picture, type Tag } from "../dom";
import type { AnswerSnapshot } from "../snapshots";
import { type Frame, type View, widget } from "../view";

function start(frame: Frame<AnswerSnapshot>): View {
  /** What has been typed since the last answer that was marked, if anything has. */
  let draft: string | undefined;
  let asked = "";
  const check = (answer: string) => frame.link.send("check", answer);
  const oninput = (event: Event) => {
    draft = (event.target as HTMLInputElement).value;
    frame.redraw();
  };

  function draw(trouble: Tag) {
    const { text, art, width, choices, prompt, answered, tone, message, tries } = frame.snapshot;
    if (asked !== text + art[0] || draft === answered) [asked, draft] = [text + art[0], undefined];
    const typed = draft ?? answered;
    const submit = () => check(typed);
    const buttons = choices.map((choice) =>
      button("", () => check(choice), { "aria-pressed": choice === answered }, choice),
    );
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
      typed === answered
        ? status(tone, message, tries ? `Try ${tries}.` : "")
        : status("plain", prompt, ""),
      trouble,
    ];
  }

  return { bindings: () => [], draw };
}

export default widget({ bundle: "answer", label: "Question" }, start);
