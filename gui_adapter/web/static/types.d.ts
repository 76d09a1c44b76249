// The JSON that the server sends. The state is described in docs/formats.md; prompt and log in docs/front-ends.md.

export type Sites = Record<string, string>;
export type Chances = Record<string, number>;
export type Result = { winners: string; reason: string };
export type Goods = { gold: number; pieces: number[]; tokens: string[] };

type CommonState = {
  seats: string;
  board: string;
  limit: number;
  round: number;
  turn: string | null;
  result: Result | null;
};

export type TreasureState = CommonState & {
  game: "treasure";
  level: number;
  needed: number;
  players: Record<string, { ship: string; crew: string; cards: Record<string, number>; carried: Goods; stored: Goods }>;
  pirates: { at: string | null; chasing: string | null; hoard: Goods }[];
  galleon: { at: string | null; hoard: Goods };
  temples: string[];
  coins: string[];
  supply: number[];
  eldorado: string | null;
};

export type ConquestState = CommonState & {
  game: "conquest";
  areas: string;
  movement: number;
  players: Record<
    string,
    { gold: number; cards: Record<string, number>; units: Record<string, string>; points: string[] }
  >;
};

export type State = TreasureState | ConquestState;

export type Fight = { enemy: string; cell: string; ranged: boolean; odds: string; text: string };
export type Card = { name: string; price: number; limit: number; effect: string; melee: number; ranged: number };

/** Beyond the first three, an option has only the keys that suit its action. */
export type Option = {
  event: string;
  action: string;
  label: string;
  details?: string[];
  price?: number;
  odds?: string;
  fights?: Fight[];
  card?: { name: string };
  gold?: number;
  piece?: number;
  route?: string[];
  cell: string;
  ship: string;
  from: string;
  to: string;
  ships: number;
  crews: number;
  zone: number;
  faces: number[];
  colour: string;
};

export type Prompt = { kind: string; seat: string; question: string; objective: string | null; options: Option[] };

/** Its other fields depend on its type. */
// biome-ignore lint/suspicious/noExplicitAny: each type of record has its own fields, and new ones may be added
export type LogRecord = { type: string; text: string; [field: string]: any };
export type LogEntry = { index: number; event: string; seat: string; records: LogRecord[] };

export type Players = Record<string, { name: string; ai: boolean }>;

/** A position to draw, in a game or in a review. */
export type Picture = {
  key: string;
  state: State;
  sites: Sites;
  players: Players;
  log: LogEntry[];
  /** The seats in front of the screen. It shows only what all of them know. */
  audience: string;
  event_count: number;
  skull: number;
};

export type View = Picture & {
  revision: string;
  waiting: "person" | "ai" | "handover" | "chance" | "back" | "nobody";
  prompt: Prompt;
  back: { token: string; seat: string; zones: number[] };
  cards: Card[];
  chances: Chances | null;
  real: boolean;
  /** Null if there is nothing to take back. */
  undo_questions: string[] | null;
  takebacks: number;
  deal: string | null;
  seed: string | null;
  throws: Record<string, Throws>;
};

export type Summary = {
  key: string;
  game: string;
  started: string | null;
  result: Result | null;
  takebacks: number;
  players: Players;
  error?: string;
};

export type Frame = Picture & Summary & { length: number };
export type Hint = { event: string; label: string; winprob: Chances; purpose: string };
export type March = { route: string[]; events: string[]; ships: number; crews: number; fights: Fight[] };

export type Count = { seen: number; expected: number };
export type Throws = {
  throws: number;
  faces: Record<string, Count>;
  total: Count;
  deviation: number;
  contests: number;
  contests_won: Count;
};

export type Choice = { event: string; label: string; winprob: number };
export type Mistake = {
  at: number;
  round: number;
  seat: string;
  loss: number;
  played: Choice;
  better: Choice;
  reason: string;
};

export type Analysis = {
  dice: string | null;
  seats: Record<string, { start: number; luck: number; play: number; end: number }>;
  chances: { at: number; round: number; winprob: Chances }[];
  mistakes: Mistake[];
  throws: Record<string, Throws>;
};

/** `ways` has an entry for each mistake. */
export type Findings = { analysis: Analysis; ways: { played: Option; better: Option }[] };

export type Primer = {
  title: string;
  goal: string;
  rules: { heading: string; text: string }[];
  cards: { name: string; price: number; effect: string }[];
};

export type Settings = {
  guest: boolean;
  newcomer_skill: number;
  tiles: Record<string, number>;
  folder: string;
  upload_bytes: number;
};

export type NewGame = {
  game: string;
  seats: Record<string, { kind: string; skill: number }>;
  boxes: string;
  deal: string;
  limit: string;
  real: boolean;
  board?: string;
  areas?: string;
};

/** What each call answers. */
export type Answers = Record<"new" | "resume" | "play" | "advance" | "uncover" | "back" | "undo", View> & {
  view: View | null;
  settings: Settings;
  rules: Record<string, Primer>;
  hints: Hint[];
  chances: Chances | null;
  marches: March[];
  games: Summary[];
  upload: Summary[];
  frame: Frame;
  record: string;
  notices: null;
  analysis: { progress: number; found: Findings | null };
};
