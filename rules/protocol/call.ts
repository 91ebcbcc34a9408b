import type { z } from "zod";

/** The folders of renderer/ that are pages. A window shows one for its whole life. */
export type Page = "gm" | "tv" | "sheets" | "pictures" | "pdf" | "ground";

export interface Call<Schema extends z.ZodType, Result> {
  /** The only page that may make this call. */
  from: Page;
  payload: Schema;
  /** Never set: it carries the result's type. */
  result?: Result;
}

/** Declares a call from a page to the main process: `call(z.string()).returning<number>()`. */
export function call<Schema extends z.ZodType>(payload: Schema, from: Page = "gm") {
  return { returning: <Result = void>(): Call<Schema, Result> => ({ from, payload }) };
}
