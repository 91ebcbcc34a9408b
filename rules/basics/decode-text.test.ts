import { expect, test } from "vitest";
import { decodeTextOrRefuse } from "./decode-text";

const NAME = "Éowyn \ufffd";

test.each([
  ["UTF-8", Buffer.from(NAME)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${NAME}`)],
  ["UTF-16", Buffer.from(`\ufeff${NAME}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${NAME}`, "utf16le").swap16()],
])("%s is read, though it holds U+FFFD", (_, bytes) => expect(decodeTextOrRefuse(bytes, "No.")).toBe(NAME));

test.each([Buffer.from("Éowyn", "latin1"), Buffer.from("Name", "utf16le")])(
  "other bytes are refused",
  (bytes) => expect(() => decodeTextOrRefuse(bytes, "Save it again.")).toThrow("Save it again."),
);
