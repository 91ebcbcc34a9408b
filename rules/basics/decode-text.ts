import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "./refusal";

/** UTF-8, or what a byte order mark names. Unless `fatal`, a byte that fits neither becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, { fatal = false } = {}): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);
}

/** For a file whose every letter counts. One that is not Unicode text is refused in the words given. */
export function decodeTextOrRefuse(bytes: Uint8Array, refusal: string): string {
  try {
    const text = decodeText(bytes, { fatal: true });
    if (!text.includes("\0")) return text;
  } catch {}
  throw new Refusal(refusal);
}
