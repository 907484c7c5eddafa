/** Written by `make bundle` from the typed dicts in `presenters/`. Edit those. */

export interface AnswerSnapshot {
  kept: Kept;
  text: string;
  art: string[];
  choices: string[];
  prompt: string;
  typed: string;
  answered: string;
  tone: "plain" | "good" | "fault";
  message: string;
  tries: number;
}

/** A level on the map. */
export interface Stop {
  index: number;
  title: string;
  solved: boolean;
  key: string;
  entry: string;
}

/** Levels in a row from one chapter, or from none. */
export interface Stretch {
  title: string;
  stops: Stop[];
}

/** Python's answer to a move. Each change is a path into the snapshot, and the value there. */
export interface Reply {
  id: string | undefined;
  changes: [(string | number)[], unknown][];
  edition: number;
  result?: unknown;
  error?: string;
}

export interface ExplorerSnapshot {
  title: string;
  story: string;
  setting: number[];
  series: number;
  stage: Stage;
  note: string;
  pace: number;
  formula: string;
  figures: Record<string, string>;
  message: string;
}

/** What the explorer's host draws. */
export interface Controls {
  sliders: [string, number, number, number, string][];
  chooser: string;
  choices: string[];
  chosen: number;
  plot: string;
}

export interface Socket {
  name: string;
  x: number;
  y: number;
  teeth: number | undefined;
}

export interface Candidate {
  art: string[];
  across: number;
  teeth: number;
  placed: boolean;
}

export interface Goal {
  number: string;
  words: string;
  tone: string;
}

/** Lengths are in pixels. */
export interface GearboxSnapshot {
  art: string[];
  detail: string;
  width: number;
  pace: number;
  hub: number;
  sockets: Socket[];
  kept: Kept;
  rack: Candidate[];
  held: number | undefined;
  status: "playing" | "solved" | "won" | "closed";
  level: number;
  levels: number;
  title: string;
  story: string;
  goal: Goal | undefined;
  hasHints: boolean;
  map: Stretch[] | undefined;
  ending: string[];
  score: string;
  spareUsed: boolean;
  practice: boolean;
  ledger: Ledger | undefined;
  factors: Factor[] | undefined;
  failed: boolean;
  message: string;
}

export interface InputSlider {
  member: string;
  label: string;
  step: number;
  last: number;
  speed: string;
}

export interface Offer {
  lead: string;
  text: string;
  source: string | undefined;
  hasOthers: boolean;
}

/** What the page stores, and what it offers back. */
export interface Kept {
  origin: string;
  work: string | undefined;
  waiting: boolean;
  offer: Offer | undefined;
}

export interface LedgerRow {
  name: string;
  teeth: number;
  speed: string;
  direction: string;
  tone: string;
}

export interface Ledger {
  ratio: string;
  rows: LedgerRow[];
}

/** One mesh on the way from the driver to the target. */
export interface Factor {
  mesh: string;
  teeth: string;
  factor: string;
  speed: string;
  tone: string;
}

/** The question on screen. */
export interface Asked {
  at: number;
  heading: string;
  text: string;
  art: string[];
  choices: string[];
  unit: string;
  prompt: string;
  tone: "plain" | "good" | "fault";
  message: string;
  answered: string | undefined;
}

/** What a pupil is about to hand in. */
export interface Handing {
  warning: string;
  fileName: string;
  fileText: string;
  toPaste: string;
}

export interface QuizSnapshot {
  title: string;
  feedback: boolean;
  formerOrigin: string;
  name: string;
  key: string;
  page: string;
  answers: string[];
  right: boolean[];
  asked: Asked | undefined;
  handing: Handing | undefined;
}

export interface RailGear {
  art: string[];
  mark: number;
  onMark: boolean;
  drives: Record<number, number>;
}

export interface Advice {
  lead: string;
  steps: string[];
  clutches: number[];
  turn: [number, number] | undefined;
}

export interface RatchetSnapshot {
  kept: Kept;
  gears: RailGear[];
  reach: number;
  gap: number;
  clutches: boolean[];
  status: "playing" | "won" | "lost";
  onMark: number;
  turnsLeft: number;
  canUndo: boolean;
  par: number;
  size: string | undefined;
  sizes: string[];
  code: string;
  advice: Advice | undefined;
  solving: boolean;
  message: string;
  detail: string;
}

/** The result of a turn that wins in a way that can set a best. */
export interface Win {
  size: string;
  turns: number;
}

export interface Switch {
  name: string;
  label: string;
  says: string;
  isOn: boolean;
}

export interface Lever {
  shifts: Switch[];
  couplings: Switch[];
  next: string[];
  series: number;
}

/** A picture that turns. Rates are for one turn of the page's clock. */
export interface Stage {
  art: string[];
  width: number;
  teethRates: [string, number][];
  armRate: number;
  jammed: boolean;
}

/** The member whose turns the page's clock counts. */
export interface Crank {
  name: string;
  sense: number;
}

export interface TrainRow {
  member: string;
  name: string;
  role: string;
  teeth: string;
  speed: string;
  direction: string;
  tone: string;
  turns: number | undefined;
  less: string | undefined;
  isCounted: boolean;
}

export interface TrainSnapshot {
  title: string;
  story: string;
  edition: number;
  stage: Stage;
  note: string;
  crank: Crank;
  members: [string, string][];
  heads: string[];
  rows: TrainRow[];
  more: number;
  chosen: string | undefined;
  lit: string[];
  carriers: [string, string][];
  riding: string | undefined;
  view: "plan" | "side";
  hasSide: boolean;
  lever: Lever | undefined;
  inputs: InputSlider[];
  figures: Record<string, string>;
  message: string;
}

export interface NoTrain {
  stage: undefined;
  message: string;
}

/** Lengths are in the board's units, with y pointing up. */
export interface BenchGear {
  name: string;
  label: string;
  teeth: number;
  x: number;
  y: number;
  reach: number;
  shaft: number;
  roles: string[];
}

export interface WorkbenchSnapshot {
  kept: Kept;
  stage: Stage;
  frame: [number, number, number, number];
  gears: BenchGear[];
  chosen: string | undefined;
  figures: Record<string, string>;
  tone: "plain" | "good" | "fault";
  message: string;
  detail: string;
  canUndo: boolean;
  canRedo: boolean;
  code: string;
}

/** The result of aiming a gear: where it would come to rest. */
export interface Seat {
  x: number;
  y: number;
}
