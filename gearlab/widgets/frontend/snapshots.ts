/** Written by `make bundle` from the typed dicts in `presenters/`. Edit those. */

/** A picture that turns. Rates are for one turn of the page's clock. */
export interface AnimatedPicture {
  art: string[];
  width: number;
  teethRates: [string, number][];
  armRate: number;
  jammed: boolean;
}

/** What an AnswerBox shows of one question. */
export interface AnswerSnapshot {
  autosave: AutosaveSnapshot;
  question: QuestionView;
  answered: string;
  tone: "plain" | "good" | "fault";
  message: string;
  tries: number;
}

/** An offer to go back to some work, as the page shows it. */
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
  stars: number;
  key: string;
  entry: string;
}

/** Levels in a row from one chapter, or from none. */
export interface MapChapter {
  title: string;
  levels: MapLevel[];
}

/** What is said when a chapter or the campaign ends. */
export interface Ending {
  heading: string;
  text: string;
  epilogue: string;
  advice: string;
  page: string;
}

/** Python's answer to a move. Each change is a path into the snapshot, and the value there. */
export interface Reply {
  id: string | undefined;
  changes: [(string | number)[], unknown][];
  revision: number;
  result?: unknown;
  error?: string;
}

/** What to say now about one topic. The page shows the first topic that is new to its browser. */
export interface CoachStep {
  topic: string;
  text: string;
  controls: string[];
  isLearned: boolean;
}

/** What the RatioExplorer shows, apart from its controls and its plot. */
export interface ExplorerSnapshot {
  title: string;
  story: string;
  setting: number[];
  generation: number;
  picture: AnimatedPicture;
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

/** One gear of a train that runs. */
export interface GearTableRow {
  name: string;
  teeth: number;
  speed: string;
  direction: string;
  tone: string;
}

/** Every gear of a train that runs, and its speed ratio without the sign. */
export interface GearTable {
  ratio: string;
  gearRatio: string;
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

/** One of the things that a win can earn. */
export interface Award {
  name: string;
  isEarned: boolean;
}

/** What the GearboxWidget shows. */
export interface GearboxSnapshot {
  art: string[];
  detail: string;
  width: number;
  rackHeight: number;
  pace: number;
  sockets: SocketSnapshot[];
  rack: Candidate[];
  autosave: AutosaveSnapshot;
  placed: (number | undefined)[];
  held: number | undefined;
  status: "playing" | "solved" | "won" | "closed";
  level: number;
  levels: number;
  title: string;
  story: string;
  goal: GoalSnapshot;
  code: string;
  isFromCode: boolean;
  hasHints: boolean;
  rules: string[];
  coaching: CoachStep[];
  map: MapChapter[] | undefined;
  awards: Award[];
  ending: Ending | undefined;
  score: string;
  spareUsed: boolean;
  practice: boolean;
  gearTable: GearTable | undefined;
  meshTable: MeshTableRow[] | undefined;
  tone: "plain" | "note" | "good" | "fault";
  message: string;
}

/** A socket on the board. */
export interface SocketSnapshot {
  name: string;
  x: number;
  y: number;
}

/** A gear of the rack. */
export interface Candidate {
  art: string[];
  diameter: number;
  side: number;
  teeth: number;
}

/** The part of a snapshot that only the level and its layout settle. Lengths are in pixels. */
export interface DrawnBoard {
  art: string[];
  detail: string;
  width: number;
  rackHeight: number;
  pace: number;
  sockets: SocketSnapshot[];
  rack: Candidate[];
}

/** What a level asks for. */
export interface GoalSnapshot {
  words: string;
  gearRatio: string | undefined;
  tone: string;
}

/** The slider for one input's speed. */
export interface InputSlider {
  member: string;
  label: string;
  step: number;
  last: number;
  speed: string;
}

/** A kit, at one step of its assembly or, with none, whole. */
export interface KitSnapshot {
  summary: string;
  settings: string;
  trial: string;
  parts: [string, string][];
  axles: [string, string][];
  steps: string[][];
  sheets: [string, string][];
  picture: string;
  step: number | undefined;
  solid: SolidSnapshot;
}

/** The case on screen. */
export interface CaseSnapshot {
  id: string;
  view: CaseView;
  chosen: string | undefined;
  canClear: boolean;
  hasPicture: boolean;
  art: string[];
  image: string;
}

/** What a MarksWidget shows. */
export interface MarksSnapshot {
  title: string;
  left: number;
  mean: string;
  pupils: [string, string][];
  pupil: string;
  rows: CaseRow[];
  firstRow: number;
  count: number;
  at: number;
  case: CaseSnapshot | undefined;
  showsPicture: boolean;
  message: string;
  kept: string;
  warning: string;
  notes: string[];
  canUndo: boolean;
  canRedo: boolean;
}

/** A case, as one line of the list. */
export interface CaseRow {
  label: string;
  text: string;
  result: string;
  isOpen: boolean;
}

/** One decision that can be made. */
export interface CaseOption {
  value: string;
  label: string;
  detail: string;
  key: string;
}

/** A case in full. */
export interface CaseView {
  heading: string;
  question: string;
  facts: [string, string][];
  stem: string;
  options: CaseOption[];
  others: CaseOption[];
  isMark: boolean;
}

/** What a prediction shows. It has no explanation until the pupil has guessed. */
export interface PredictionSnapshot {
  text: string;
  choices: string[];
  unit: string;
  stage: "guessing" | "trying" | "explained";
  guess: string;
  isRight: boolean;
  message: string;
  explanation: string;
}

/** One part. A question that was written without parts has one, with no letter. */
export interface PartSnapshot {
  letter: string;
  text: string;
  marks: number;
  typed: string;
  tone: "plain" | "good" | "fault";
}

/** A question, and how the part `at` is answered. */
export interface QuestionView {
  stem: string;
  art: string[];
  image: string;
  parts: PartSnapshot[];
  at: number;
  choices: string[];
  unit: string;
  prompt: string;
  isWritten: boolean;
  maxLength: number;
}

/** The question on screen. */
export interface QuestionSnapshot {
  at: number;
  heading: string;
  question: QuestionView;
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

/** What is said of a school's system, which has signed the pupil in and keeps their answers. */
export interface SystemSnapshot {
  warning: string;
  receipt: string;
  isHandedIn: boolean;
}

/** What an AnswerBox shows of a quiz. */
export interface QuizSnapshot {
  title: string;
  feedback: boolean;
  formerOrigin: string;
  name: string;
  key: string;
  page: string;
  answers: string[];
  places: number[][];
  right: boolean[];
  asked: QuestionSnapshot | undefined;
  handIn: HandInSnapshot | undefined;
  system: SystemSnapshot | undefined;
}

/** One gear on the rail. */
export interface RailGear {
  art: string[];
  mark: number;
  onMark: boolean;
  drives: Record<number, number>;
}

/** A hint, or a whole solution. */
export interface Advice {
  lead: string;
  steps: string[];
  clutches: number[];
  turn: [number, number] | undefined;
}

/** What the RatchetWidget shows. */
export interface RatchetSnapshot {
  autosave: AutosaveSnapshot;
  gears: RailGear[];
  gearWidth: number;
  gap: number;
  minDiameter: number;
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
  rules: string[];
  coaching: CoachStep[];
  message: string;
  detail: string;
}

/** The result of a turn that wins in a way that can set a best. */
export interface Win {
  size: string;
  turns: number;
}

/** What a page tells the school's system. */
export interface ScormReport {
  values: [string, string][];
  isUrgent: boolean;
}

/** The button for a shift, a clutch or a brake. */
export interface ShifterButton {
  name: string;
  label: string;
  tooltip: string;
  isOn: boolean;
}

/** A transmission's buttons. */
export interface ShifterSnapshot {
  headings: [string, string];
  digitsAction: string;
  shifts: ShifterButton[];
  couplings: ShifterButton[];
  next: string[];
  generation: number;
}

/** A closed line: some points, which are repeated evenly round the origin. */
export interface ContourData {
  points: [number, number][];
  repeat: number;
}

/** An outline and its holes, from z = 0 to z = 1. Its copies stand evenly round the origin. */
export interface PrismData {
  contours: ContourData[];
  copies: number;
}

/** A skin over closed rows, of which the last is joined to the first. Each is repeated round z. */
export interface LoftData {
  rows: [number, number, number][][];
  repeat: number;
}

/** Coordinates that turn about their z. `apart` is how far they move when it is all pulled apart. */
export interface FrameData {
  parent: number | undefined;
  at: [number, number, number];
  apart: [number, number, number];
  x: [number, number, number];
  z: [number, number, number];
}

/** A solid. `start` and `length` are along z, first as it is built and then pulled apart. */
export interface PartData {
  shape: number;
  blurred: number | undefined;
  frame: number;
  start: [number, number];
  length: [number, number];
  angle: number;
  slide: [number, number, number];
  member: string;
  coupling: string;
  isWheel: boolean;
  isPlanet: boolean;
}

/** Beads that go along a line, by `travel` for each turn of the frame `driver`. */
export interface TrackData {
  shape: number;
  width: number;
  frame: number;
  line: [number, number, number][];
  start: [number, number];
  count: number;
  spacing: number;
  period: number;
  driver: number;
  travel: number;
  member: string;
}

/** What a label points to: a circle round the z of some frames, whichever is nearest. */
export interface AnchorData {
  frames: number[];
  start: [number, number];
  radius: number;
}

/** A cylinder that some of the machine lies in. `reach` is half its length, along its axis. */
export interface BoundData {
  at: [number, number, number];
  apart: [number, number, number];
  reach: [number, number, number];
  radius: number;
}

/** Every solid of a machine, and where it is. A frame comes after its parent. */
export interface ModelData {
  shapes: (PrismData | LoftData)[];
  frames: FrameData[];
  parts: PartData[];
  tracks: TrackData[];
  anchors: AnchorData[];
  bounds: BoundData[];
}

/** A label, which points to one of the model's anchors. */
export interface LabelData {
  anchor: number;
  text: string;
  colour: string;
  name: string;
  isCoupling: boolean;
  isChosen: boolean;
  step: number | undefined;
}

/** The state of a model. The page asks for the model itself, and for the renderer, only once. */
export interface SolidSnapshot {
  renderer: string;
  home: [number, number, boolean];
  speeds: number[];
  ridden: number | undefined;
  paints: string[];
  bodies: string[][];
  engaged: string[];
  labels: LabelData[];
  note: string;
  description: string;
}

/** All that the tooth widget shows. */
export interface ToothSnapshot {
  generation: number;
  picture: AnimatedPicture;
  cycle: number;
  trace: string[];
  figures: Record<string, string>;
  sliders: ToothSlider[];
  views: string[];
  view: string;
  straight: boolean;
  caption: string;
  message: string;
  tone: "plain" | "warning" | "fault";
}

/** One slider of the tooth widget. */
export interface ToothSlider {
  label: string;
  step: number;
  last: number;
  reading: string;
}

/** The member whose turns the page's clock counts. */
export interface Crank {
  name: string;
  sense: number;
}

/** What the TrainWidget shows of a train. */
export interface TrainSnapshot {
  title: string;
  story: string;
  trainId: number;
  picture: AnimatedPicture;
  note: string;
  crank: Crank;
  members: [string, string][];
  headings: string[];
  rows: TrainRow[];
  more: number;
  chosen: string | undefined;
  lit: string[];
  carriers: [string, string][];
  riding: string | undefined;
  projection: "plan" | "side";
  views: ("3d" | "plan" | "side")[];
  solid: SolidSnapshot | undefined;
  shifter: ShifterSnapshot | undefined;
  inputs: InputSlider[];
  figures: Record<string, string>;
  message: string;
}

/** What the TrainWidget shows while it has no train. */
export interface NoTrain {
  picture: undefined;
  message: string;
}

/** One member in the train widget's table. */
export interface TrainRow {
  member: string;
  name: string;
  role: string;
  teeth: string;
  speed: string;
  direction: string;
  tone: string;
  turns: number | undefined;
  relativeTo: string | undefined;
  isCounted: boolean;
}

/** One gear on the Workbench. Lengths are in the board's units, with y pointing up. */
export interface BenchGearSnapshot {
  name: string;
  label: string;
  teeth: number;
  x: number;
  y: number;
  tipRadius: number;
  shaft: number;
  roles: string[];
}

/** What the Workbench shows. */
export interface WorkbenchSnapshot {
  autosave: AutosaveSnapshot;
  picture: AnimatedPicture;
  bounds: [number, number, number, number];
  gears: BenchGearSnapshot[];
  chosen: string | undefined;
  figures: Record<string, string>;
  tone: "plain" | "good" | "fault";
  message: string;
  detail: string;
  canUndo: boolean;
  canRedo: boolean;
  code: string;
  puzzle: PuzzleSnapshot | undefined;
}

/** Where a gear that is being dragged would come to rest. */
export interface SnapPoint {
  x: number;
  y: number;
}

/** A level's empty board with its rack, whether it is fair, and its code. */
export interface PuzzleSnapshot {
  art: string[];
  goal: string;
  isFair: boolean;
  message: string;
  code: string;
}
