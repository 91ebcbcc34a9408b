/** Replies come back as messages, not through `invoke`, whose answer can overtake the events sent before it. */
export const CALL_CHANNEL = "call";
export const REPLY_CHANNEL = "reply";

export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string };
