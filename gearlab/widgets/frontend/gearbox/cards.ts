/** The words round a Gearbox's board: its figures, its title, its goal, its message and any ending. */

import type { Coach } from "../puzzle/coach";
import type { Ending, GearboxSnapshot } from "../snapshots";
import { status } from "../view/controls";
import { type Art, type Child, h, picture, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";
import { levelsOf, MAX_STARS, starsOf } from "./campaign-map";

/** What stands in place of the board, if anything. */
export type Panel = "map" | "rules" | undefined;

type Context = ViewContext<GearboxSnapshot>;

export function figures(snapshot: GearboxSnapshot): Record<string, string> {
  const { level, levels, score, practice, spareUsed, isFromCode, map } = snapshot;
  const stars = { Stars: `${starsOf(levelsOf(snapshot))} of ${MAX_STARS * levels}` };
  if (isFromCode) return map ? stars : {};
  const spare = spareUsed ? "used" : "unused";
  const last = practice && map ? stars : { "Spare failure": practice ? "no limit" : spare };
  return { Level: `${level + 1} of ${levels}`, Score: score, ...last };
}

export function title({ title, story, isFromCode }: GearboxSnapshot, panel: Panel): VNode {
  if (panel) return h("p.title", {}, h("b", {}, panel === "map" ? "Map" : "Rules"));
  if (story) return h("p.title", {}, h("b", {}, title), " ", story);
  return h("p.title", {}, title || (isFromCode && "A puzzle that someone made for you."));
}

export function goalCard({ goal }: GearboxSnapshot, coach: Coach): VNode {
  return h(
    "div.goal",
    { "data-tone": goal.tone, "data-coached": coach.pointsAt("goal") },
    h("p", {}, h("b", {}, "Goal:"), ` ${goal.words} `),
    goal.gearRatio && h("p.ratio", {}, "Gear ratio ", h("b", {}, goal.gearRatio)),
  );
}

export function message(snapshot: GearboxSnapshot, panel: Panel): VNode {
  const { tone, message, ending, detail, awards } = snapshot;
  if (panel === "rules") return status("plain", "", "");
  if (panel) return status("plain", "Choose any level. Play one again to better its stars.", "");
  const earned = awards.filter(({ isEarned }) => isEarned).length;
  const stars = awards.length > 1 && `You earn ${earned} of ${awards.length} stars.`;
  const spoken = [stars, ending?.heading, ending?.text, detail];
  return status(tone, message, spoken.filter(Boolean).join(" "));
}

/** The ending beside the board. After the last level, its advice is left to the map. */
export function endingCard(context: Context): Child {
  const { ending } = context.snapshot;
  if (!ending) return undefined;
  const words = [h("b", {}, ending.heading), ` ${ending.text} `];
  return ending.epilogue
    ? h("p.ending", { "data-final": true }, words)
    : withAdvice(context, ending, words);
}

/** The ending above the map, with the last level's machine. */
export function epilogueCard(context: Context, machine?: Art): Child {
  const { ending } = context.snapshot;
  if (!ending?.epilogue) return undefined;
  const trophy = machine && picture("span.trophy", machine, { "aria-hidden": true });
  return withAdvice(context, ending, [trophy, h("b", {}, ending.heading), ` ${ending.epilogue} `]);
}

/** Among exported pages, the card is a link to what it advises. */
function withAdvice({ page }: Context, ending: Ending, content: Child): VNode {
  const href = page?.neighbours[ending.page];
  const props = { href, "data-final": !!ending.epilogue };
  return h(href ? "a.ending" : "p.ending", props, content, h("span", {}, ending.advice));
}
