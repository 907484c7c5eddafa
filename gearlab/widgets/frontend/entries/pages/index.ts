/** The front page's script, which shows the progress that this browser has stored, and takes a friend's code. */

import { readBest } from "../../storage/best-scores";
import { storedStars } from "../../storage/progress";

const SIZES = ["small", "medium", "large"];

function write(selector: string, text: string): void {
  document.querySelector(selector)?.replaceChildren(text);
}

function showProgress(): void {
  const { levels = "", stars: most } =
    document.querySelector<HTMLElement>(".progress")?.dataset ?? {};
  const stars = levels.split(" ").map(storedStars);
  const solved = stars.filter(Boolean).length;
  if (solved) {
    const total = stars.reduce((sum, each) => sum + each);
    const text = `${solved} of ${stars.length} levels solved, ★\u00a0${total}\u00a0of\u00a0${most}`;
    write(".start", "Carry on");
    write(".progress", text);
    write('[href="campaign.html"] small', text);
  }
  const bests = SIZES.filter(readBest).map((size) => `${readBest(size)} turns (${size})`);
  if (bests.length) write('[href="ratchet.html"] small', `Your best: ${bests.join(", ")}`);
}

document.querySelector("form")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = `${new FormData(event.target as HTMLFormElement).get("code")}`;
  const code = typed.replace(/.*#/, "").trim().replace(/\W+/g, "-");
  location.href = `gearbox.html#G1${code.slice(2)}`; // The box checks that it starts so.
});

// The Back button may bring this page back without loading it again.
window.addEventListener("pageshow", showProgress);
showProgress();
