/** A question as either AnswerBox shows it: its stem, its picture and its parts, with one being answered. */

import type { PartSnapshot, QuestionView } from "../snapshots";
import { button } from "../view/controls";
import { type Child, h, picture } from "../view/dom";

const SIGNS = { good: " ✓", fault: " ✗", plain: "" };

/** The controls and the feedback keep their place in the page, so the box keeps the keyboard between parts. */
export function questionLayout(
  { stem, art, image, parts, at }: QuestionView,
  heading: string,
  go: (index: number) => void,
  answering: Child,
  feedback: Child,
): Child {
  const figure = image
    ? h("img.figure", { src: image, alt: "The question's picture." })
    : art.length > 0 && picture("figure.figure", art);
  const current = parts[at] as PartSnapshot;
  const lead = heading && h("b", {}, `${heading} `);
  if (!current.letter) {
    return [h("p.question", {}, lead, current.text), figure, answering, feedback];
  }
  const rows = parts.map((part, index) => otherPart(part, () => go(index)));
  return [
    h("p.question", {}, lead, stem),
    h(
      "div.sheet",
      { "data-pictured": !!figure },
      figure,
      h(
        "div.parts",
        {},
        h("div", {}, rows.slice(0, at)),
        h("div.current", {}, h("p.part", {}, partWords(current)), answering, feedback),
        h("div", {}, rows.slice(at + 1)),
      ),
    ),
  ];
}

/** What a box is called, such as "Answer (b), in rpm". */
export function answerLabel({ parts, at, unit }: QuestionView): string {
  const letter = parts[at]?.letter;
  if (!letter) return unit ? `Answer (${unit})` : "Answer";
  return unit ? `Answer (${letter}), in ${unit}` : `Answer (${letter})`;
}

/** A part's words, for a screen reader, since the keyboard stays in the box as the part changes. */
export function spokenPart({ parts, at }: QuestionView): string {
  const part = parts[at];
  return part?.letter ? `Part (${part.letter}). ${part.text}` : "";
}

function partWords({ letter, text, marks }: PartSnapshot): Child {
  return [h("b", {}, `(${letter})`), h("span.words", {}, text), h("span.worth", {}, `[${marks}]`)];
}

function otherPart(part: PartSnapshot, go: () => void): Child {
  const { typed, tone } = part;
  const answer = typed.trim() && h("span.given", { "data-tone": tone }, typed + SIGNS[tone]);
  return button(".part", go, {}, partWords(part), answer);
}
