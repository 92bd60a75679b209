import type { Data } from "../core/utils";

/** One request, which succeeds or fails whole. Each item has an `_id`; an update's items hold only what changed. */
export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  items: Data[];
  options: Data;
  /** The items change the actors of unlinked tokens, and their ids are the tokens'. */
  delta?: boolean;
  /** Creating a document whose id is taken replaces it, instead of failing. */
  overwrite?: boolean;
}

/** Every stored document, by type. */
export type Sources = Record<string, Data[]>;

export type ToServer =
  | { kind: "join"; user: string; lock: string; time: number }
  | { kind: "write"; ticket: number; write: Write }
  | { kind: "ping"; ticket: number }
  | { kind: "reset" };

export type ToTab =
  | { kind: "world"; sources: Sources; userId: string; active: string[]; time: number }
  | { kind: "written"; write: Write; userId: string; ticket: number | undefined }
  | { kind: "reply"; ticket: number; revision: number; error?: string }
  | { kind: "presence"; active: string[]; time: number }
  | { kind: "reset" };
