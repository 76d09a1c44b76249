// The JSON that the board's server sends. What it passes on from the engine is typed by the protocol's schema:
// `npm run check` generates that module.

import type * as Protocol from "protocol";

export type {
  Alarm,
  Analysis,
  ConquestState,
  Count,
  Epilogue,
  Fact,
  Fight,
  Goods,
  March,
  Mark,
  News,
  Option,
  Primer,
  Prompt,
  Result,
  Standing,
  Threat,
  Throws,
  TreasureState,
} from "protocol";

export type Sites = Record<string, string>;
export type Chances = Record<string, number>;
export type State = Protocol.TreasureState | Protocol.ConquestState;
export type Card = Protocol.CardSummary & { melee: number; ranged: number };

// biome-ignore lint/suspicious/noExplicitAny: each type of record has its own fields, and new ones may be added
export type LogRecord = Pick<Protocol.LogRecord, "type" | "text"> & Record<string, any>;
export type LogEntry = Omit<Protocol.LogEntry, "records"> & { records: LogRecord[] };

/**
 * `name` is what a person typed, or empty. `title` is never empty, and gives the AI's skill.
 * `lent_by` is set while the AI stands in for a person, to their name if they typed one. `resigned_by` is alike.
 */
export type Player = {
  name: string;
  title: string;
  ai: boolean;
  skill: number | null;
  character: string | null;
  guest: boolean;
  lent_by?: string | null;
  resigned_by?: string | null;
  timed_out?: boolean;
  patient?: boolean;
};
export type Players = Record<string, Player>;

/** A request to take a move back. `seat` and `question` are given to the screen that must answer. */
export type Plea = {
  mark: string;
  asker: string;
  unanswered: string;
  text: string;
  routes: string[][];
  seat: string | null;
  question: string | null;
  may_cancel: boolean;
};

/** A position to draw, in a game or in a review. */
export type Picture = {
  key: string;
  state: State;
  standings: Record<string, Protocol.Standing>;
  sites: Sites;
  players: Players;
  /** The reader's seat, if one person is alone at the screen. */
  you?: string;
  language?: string;
  cards: Card[];
  log: LogEntry[];
  /** The seats in front of the screen. It shows only what all of them know. */
  audience: string;
  event_count: number;
  skull: number;
};

export type View = Picture & {
  name: string;
  /** Of two views of a game, the newer has the greater. */
  serial: number;
  revision: string;
  /** "host", "onlooker" or a seat. */
  role: string;
  /** The people who act at this screen. */
  seats: string;
  shared: boolean;
  /** The number of devices in each role. */
  present: Record<string, number>;
  waiting: "person" | "ai" | "handover" | "chance" | "back" | "consent" | "other" | "nobody";
  prompt: Protocol.Prompt;
  /** The seat for which the news and the threats are. */
  reader: string | null;
  recap: Protocol.Recap | null;
  alarms: Protocol.Alarm[];
  epilogue: Protocol.Epilogue | null;
  headline: string | null;
  ending: string | null;
  winners: string;
  pace: "playing" | "paused" | "stepping";
  failure: string | null;
  to_copy: { text: string; cells: string[] }[];
  back: { token: string; seat: string; zones: number[] };
  chances: Chances | null;
  real: boolean;
  /** Null if this screen has nothing to take back. */
  undo: { mark: string; question: string | null } | null;
  plea: Plea | null;
  evening: { games: number; score: { name: string; title: string; seat: string; wins: number; ai: boolean }[] };
  /** The seconds for each decision, or 0. */
  timer: number;
  /** A person who is alone at the table is not timed. */
  has_clock: boolean;
  /** More than `timer` while the last moves are acted out. */
  seconds_left: number | null;
  /** The AI has decided for this screen's person since that many events. */
  missed: { seat: string; since: number; round: number } | null;
  /** For a person's question: the purchases that end the turn, and why no crew or no ship is for sale. */
  shop: { last: string[]; unsold: { crews?: string; ships?: string } };
  prices: { crews: number; ships: number };
  takebacks: number;
  deal: string | null;
  seed: string | null;
  throws: Record<string, Protocol.Throws>;
};

export type Invitation = { role: string; link: string; code: string[] };

export type Summary = {
  key: string;
  game: string;
  boxes: number;
  deal: string | null;
  real: boolean;
  round: number;
  name?: string;
  started: string | null;
  played?: string;
  /** Its file holds other games too, so it cannot be named. */
  several?: boolean;
  result: Protocol.Result | null;
  headline: string;
  takebacks: number;
  players: Players;
  error?: string;
};

export type Frame = Picture & Summary & { length: number };
/** What a person enters in one gesture. */
export type Step = { events: string[]; label: string; cells: string[]; price?: number };
export type Hint = Protocol.Hint & { steps: Step[] };
/** The `dangers` go with the warning, and the `marks` with the comment. */
export type Verdict = {
  warning: string | null;
  dangers: Protocol.Mark[];
  comment: string;
  is_fault: boolean;
  /** The comment says only that the game is all but won, or lost. */
  is_decided: boolean;
  marks: Protocol.Mark[];
  figures: string | null;
};
export type Opinion = { at: number; seat: string; chance: number | null; nodes: number; line: string };

export type Findings = {
  analysis: Protocol.Analysis;
  /** For each mistake. */
  ways: { played: string[][]; better: string[][]; label: string; is_of_better: boolean }[];
  unjudged: { at: number; seat: string; round: number }[];
};

export type Settings = {
  guest: boolean;
  shares: boolean;
  other_addresses: string[];
  newcomer_skill: number;
  tiles: Record<string, number>;
  cards: string[];
  has_own_components: boolean;
  /** Null where the games are kept in the browser. */
  folder: string | null;
  upload_bytes: number;
};

export type NewGame = {
  game: string;
  seats: Record<
    string,
    { kind: string; skill: number | "auto"; character: string | null; name: string; gold: number; cards: string[] }
  >;
  boxes: string;
  deal: string;
  limit: string;
  real: boolean;
  shared: boolean;
  patient: boolean;
  timer: number;
  /** The key of the game whose evening it continues. */
  after: string;
};

/** The calls by which a screen changes its game. */
export type Action =
  "copied" | "play" | "advance" | "uncover" | "cover" | "back" | "undo" | "consent" | "cancel" | "resign" | "reclaim";

/** What each call answers. */
export type Answers = Record<
  Action | "view" | "new" | "branch" | "reseat" | "share" | "relink" | "pace" | "timer" | "introduce",
  View
> & {
  settings: Settings;
  evening: View | null;
  last: { key: string | null; notices: string[] };
  rules: Record<string, Protocol.Primer>;
  hints: Hint[];
  chances: { winprob: Chances; objective: string } | null;
  judge: Verdict | null;
  /** Each step is due after `at` events of the `line`. */
  guide: { key: string; steps: (Step & { name: string; at: number })[]; line: string[] };
  marches: (Protocol.March & { is_last: boolean })[];
  threats: Protocol.Threat[];
  replay: { state: State; log: LogEntry[] };
  links: Invitation[];
  /** How many events it would drop, if that was not agreed. */
  mend: { count: number; round: number } | null;
  games: Summary[];
  upload: Summary[];
  adopt: { kept: number; known: number; damaged: number };
  export: string;
  /** What follows the site's address. The server has no such call. */
  "friends-links": { deal: string | null; game: string | null };
  practice: {
    name: string;
    names: string[];
    unstudied: string[];
    own: number;
    themes: { theme: string; title: string; count: number }[];
    progress: Protocol.Progress;
  };
  study: number;
  puzzle: { puzzle: string; key: string; name: string; is_own: boolean } | null;
  attempt: Protocol.Attempt & { routes: string[][] };
  position: string;
  rename: null;
  delete: null;
  frame: Frame;
  opinions: Opinion[];
  record: string;
  analysis: { progress: number; found: Findings | null };
};
