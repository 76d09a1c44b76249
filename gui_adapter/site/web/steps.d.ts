// What passes between the page and the table's worker. gui_adapter/site/shell.py explains it.

import type { Hello, Push, Reply } from "../../page/wire.js";

export type Row = { line: string; played: number };
export type Fault = "full" | "refused" | "overtaken";
export type Options = { movetime: number; components: string | null };

export type Action =
  | { kind: "call"; number: number; name: string; body: string }
  | { kind: "follow"; number: number; hello: Hello }
  | { kind: "part"; number: number; is_leaving: boolean }
  | { kind: "found"; number: number; found: string | null }
  | { kind: "progress"; number: number; progress: number }
  | { kind: "look"; number: 0 };

export type Job = { number: number; work: string };

export type Outcome = {
  changes: Record<string, Row | null>;
  replies: Record<number, Reply>;
  pushes: Record<number, Push>;
  job: Job | null;
  /** In seconds. */
  wait: number | null;
};
