/** Written by `make bundle` from the typed dicts in `presenters/`. Edit those. */

/** A picture that turns. Rates are for one turn of the page's clock. */
export interface AnimatedPicture {
  art: string[];
  width: number;
  teethRates: [string, number][];
  armRate: number;
  jammed: boolean;
}

export interface AnswerSnapshot {
  kept: AutosaveSnapshot;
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

export interface RestoreOffer {
  lead: string;
  text: string;
  source: string | undefined;
  hasOthers: boolean;
}

/** What the page stores, and what it offers back. */
export interface AutosaveSnapshot {
  origin: string;
  work: string | undefined;
  waiting: boolean;
  offer: RestoreOffer | undefined;
}

/** A level on the map. */
export interface MapLevel {
  index: number;
  title: string;
  solved: boolean;
  key: string;
  entry: string;
}

/** Levels in a row from one chapter, or from none. */
export interface MapChapter {
  title: string;
  stops: MapLevel[];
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
  stage: AnimatedPicture;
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

export interface GearTableRow {
  name: string;
  teeth: number;
  speed: string;
  direction: string;
  tone: string;
}

export interface GearTable {
  ratio: string;
  rows: GearTableRow[];
}

/** One mesh on the way from the driver to the target. */
export interface MeshTableRow {
  mesh: string;
  teeth: string;
  factor: string;
  speed: string;
  tone: string;
}

export interface SocketSnapshot {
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

export interface GoalSnapshot {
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
  sockets: SocketSnapshot[];
  kept: AutosaveSnapshot;
  rack: Candidate[];
  held: number | undefined;
  status: "playing" | "solved" | "won" | "closed";
  level: number;
  levels: number;
  title: string;
  story: string;
  goal: GoalSnapshot | undefined;
  hasHints: boolean;
  map: MapChapter[] | undefined;
  ending: string[];
  score: string;
  spareUsed: boolean;
  practice: boolean;
  ledger: GearTable | undefined;
  factors: MeshTableRow[] | undefined;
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

/** The question on screen. */
export interface QuestionSnapshot {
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
export interface HandInSnapshot {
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
  asked: QuestionSnapshot | undefined;
  handing: HandInSnapshot | undefined;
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
  kept: AutosaveSnapshot;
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

export interface CouplingSwitch {
  name: string;
  label: string;
  says: string;
  isOn: boolean;
}

export interface ShifterSnapshot {
  shifts: CouplingSwitch[];
  couplings: CouplingSwitch[];
  next: string[];
  series: number;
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
  stage: AnimatedPicture;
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
  lever: ShifterSnapshot | undefined;
  inputs: InputSlider[];
  figures: Record<string, string>;
  message: string;
}

export interface NoTrain {
  stage: undefined;
  message: string;
}

/** Lengths are in the board's units, with y pointing up. */
export interface BenchGearSnapshot {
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
  kept: AutosaveSnapshot;
  stage: AnimatedPicture;
  frame: [number, number, number, number];
  gears: BenchGearSnapshot[];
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
