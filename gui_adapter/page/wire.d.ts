// What passes between the page and a back end.

import type { View } from "./types.js";

export type Reply = { result?: unknown; error?: string };
export type Hello = { key: string; is_returning: boolean; language: string };
export type Push = { view?: View | null; notices: string[]; farewell?: string };
export type Connection = { close(how: { isLeaving: boolean }): void };
