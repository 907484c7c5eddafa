/**
 * Each pupil's unfinished answers to a quiz, in the browser's local storage.
 *
 * Format 1: the key is Python's digest of the quiz and the name, and the value is JSON with the time
 * of saving, the answers, and the question that the pupil is at. The name itself is not stored.
 */

import type { Link } from "./link";
import { makeWay, shelve, shelved } from "./shelf";
import type { QuizSnapshot } from "./snapshots";

const PREFIX = "gearlab.paper.v1.";
const MOST_PAPERS = 2000;
/** Characters in all. A paper of ten questions takes about 150. */
const MOST_LENGTH = 1_000_000;

interface Paper {
  answers: string[];
  at: number;
}

/** An entry of stored work from before each pupil had a key, and the papers that were in it. */
type Parted = [string, [string, string[]][]];

export class Papers {
  /** False once the browser has refused to store an answer. */
  isSafe = true;
  private origin = "";
  private key = "";
  private seen: Paper = { answers: [], at: 0 };

  constructor(private readonly link: Link) {}

  /** Store what has changed. Only that is written, so a second tab undoes nothing. */
  follow({ key, answers, asked }: QuizSnapshot): void {
    const [before, now] = [this.seen, { answers: [...answers], at: asked?.at ?? 0 }];
    const isNew = key !== this.key;
    [this.key, this.seen] = [key, now];
    if (!key || (!isNew && JSON.stringify(before) === JSON.stringify(now))) return;
    const stored = read(key);
    if (isNew && stored) {
      this.link.follow("restore", key, stored.answers, stored.at);
      return;
    }
    const merged = now.answers.map((answer, index) =>
      answer === before.answers[index] ? (stored?.answers[index] ?? answer) : answer,
    );
    this.isSafe = write(key, { answers: merged, at: now.at });
  }

  /** Give each pupil, under their own key, any work that an earlier release stored for them all. */
  async part(origin: string): Promise<void> {
    if (origin === this.origin) return;
    this.origin = origin;
    const found = shelved(origin);
    const parted = found.length ? await this.link.tell("found", found) : [];
    for (const [source, papers] of (parted ?? []) as Parted[]) {
      const written = papers.map(([key, old]) => {
        const stored = read(key);
        const answers = old.map((answer, index) => stored?.answers[index] || answer);
        return write(key, { answers, at: stored?.at ?? 0 });
      });
      if (written.every(Boolean)) shelve(source, undefined);
    }
  }

  forget(key: string): void {
    write(key, { answers: [], at: 0 });
  }
}

function read(key: string): Paper | undefined {
  try {
    const { answers, at } = JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    return { answers: answers.map(String), at };
  } catch {
    return undefined;
  }
}

/** Store a paper, or forget it if it is empty. Say whether the browser allowed that. */
function write(key: string, paper: Paper): boolean {
  try {
    if (!paper.answers.some(Boolean)) localStorage.removeItem(PREFIX + key);
    else {
      if (localStorage.getItem(PREFIX + key) === null) makeWay(PREFIX, MOST_PAPERS, MOST_LENGTH);
      localStorage.setItem(PREFIX + key, JSON.stringify({ saved: Date.now(), ...paper }));
    }
    return true;
  } catch {
    return false;
  }
}
