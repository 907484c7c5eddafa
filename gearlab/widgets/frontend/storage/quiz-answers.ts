/**
 * Each pupil's unfinished answers to a quiz, in the browser's local storage.
 *
 * Format 1: the key is Python's digest of the quiz and the name, and the value is JSON with the time
 * of saving, the answers, and the question that the pupil is at. The name itself is not stored.
 */

import type { Connection } from "../connection/connection";
import type { QuizSnapshot } from "../snapshots";
import { evictOldest, findWork, saveWork } from "./local-work-store";

const PREFIX = "gearlab.paper.v1.";
const MAX_PAPERS = 2000;
/** Characters in all. A paper of ten questions takes about 150. */
const MAX_LENGTH = 1_000_000;

interface Paper {
  answers: string[];
  at: number;
}

/** An entry of stored work from before each pupil had a key, and the papers that were in it. */
type MigratedEntry = [source: string, papers: [key: string, answers: string[]][]];

export class QuizAnswerStore {
  /** False once the browser has refused to store an answer. */
  isSaved = true;
  #origin = "";
  #key = "";
  #shown: Paper = { answers: [], at: 0 };

  constructor(
    private readonly connection: Connection,
    signal: AbortSignal,
  ) {
    // What the pupil does in another tab shows here too, so that either tab hands in the same.
    const onStorage = ({ key, newValue }: StorageEvent) => {
      if (!key?.startsWith(PREFIX)) return;
      if (key !== PREFIX + this.#key) {
        if (newValue === null) connection.sendInBackground("forget", key.slice(PREFIX.length));
        return;
      }
      const { answers, at } = this.#shown;
      const stored = read(this.#key)?.answers ?? answers.map(() => "");
      if (stored.join("\n") !== answers.join("\n"))
        connection.sendFollowUp("restore", this.#key, stored, at);
    };
    window.addEventListener("storage", onStorage, { signal });
  }

  /** Call for each snapshot. It brings back the answers of a pupil who has just given their name. */
  update({ key, answers, asked }: QuizSnapshot): void {
    const isNew = key !== this.#key;
    const before = this.#shown;
    this.#key = key;
    this.#shown = { answers: [...answers], at: asked?.at ?? 0 };
    if (!key || (!isNew && before.at === this.#shown.at)) return;
    const stored = read(key);
    if (isNew && stored) this.connection.sendFollowUp("restore", key, stored.answers, stored.at);
    else this.isSaved = write(key, { answers: stored?.answers ?? answers, at: this.#shown.at });
  }

  /** Store one answer as it is given. The others are left as they are stored. */
  saveAnswer(index: number, answer: string): void {
    const answers = read(this.#key)?.answers ?? [...this.#shown.answers];
    answers[index] = answer;
    this.isSaved = write(this.#key, { answers, at: index });
  }

  /** Give each pupil, under their own key, any work that an earlier release stored for them all. */
  async migrate(origin: string): Promise<void> {
    if (origin === this.#origin) return;
    this.#origin = origin;
    const found = findWork(origin);
    const migrated = found.length ? await this.connection.sendInBackground("found", found) : [];
    for (const [source, papers] of (migrated ?? []) as MigratedEntry[]) {
      const written = papers.map(([key, old]) => {
        const stored = read(key);
        const answers = old.map((answer, index) => stored?.answers[index] || answer);
        return write(key, { answers, at: stored?.at ?? 0 });
      });
      if (written.every(Boolean)) saveWork(source, undefined);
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
      if (localStorage.getItem(PREFIX + key) === null) evictOldest(PREFIX, MAX_PAPERS, MAX_LENGTH);
      localStorage.setItem(PREFIX + key, JSON.stringify({ saved: Date.now(), ...paper }));
    }
    return true;
  } catch {
    return false;
  }
}
