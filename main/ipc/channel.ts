export const CALL_CHANNEL = "call";

/** Failures travel as values, because Electron wraps a thrown error's message in words of its own. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string };
