/** The view of a lesson's prediction. */

import type { PredictionSnapshot } from "../snapshots";
import { button, status, textField } from "../view/controls";
import { type Child, h, unmanaged } from "../view/dom";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

function start(context: ViewContext<PredictionSnapshot>): View {
  const { connection } = context;
  let draft = "";

  function controls(): Child {
    const { choices, unit, stage, guess } = context.snapshot;
    const off = stage !== "guessing";
    if (choices.length) {
      const buttons = choices.map((choice) => {
        const props = { off, "aria-pressed": choice === guess, "data-choice": true };
        return button("", () => connection.send("guess", choice), props, choice);
      });
      return h("div.row", {}, buttons);
    }
    const oninput = (event: Event) => {
      draft = (event.target as HTMLInputElement).value;
    };
    const submit = () => off || connection.send("guess", draft);
    const box = { value: off ? guess : draft, oninput, readonly: off, maxlength: 100, size: 8 };
    const label = unit ? `Your guess, in ${unit}` : "Your guess";
    return textField(label, box, submit, button(".primary", submit, { off }, "Predict"));
  }

  function draw({ messageArea }: SharedParts) {
    const { text, stage, isRight, message, explanation } = context.snapshot;
    const check = () => connection.send("check");
    return h(
      "div",
      { "data-stage": stage, "data-silent": !message },
      h("p.question", {}, h("b", {}, "Predict. "), text),
      controls(),
      messageArea(status(isRight ? "good" : "plain", message, "")),
      stage === "trying" && h("div.row", {}, button(".primary", check, {}, "Check my prediction")),
      unmanaged("div.explanation", { markup: explanation, "aria-live": "polite" }),
    );
  }

  return { bindings: () => [], draw };
}

export default widget({ bundle: "prediction", label: "Prediction" }, start);
