import { expect, test } from "vitest";
import { namesOf } from "./key-names";

const shift = { shiftKey: true };
const alt = { altKey: true };
const altGr = { ctrlKey: true, altKey: true };

test.each([
  ["QWERTY", "n", "KeyN", {}, ["n"]],
  ["QWERTY with Caps Lock", "N", "KeyN", {}, ["n"]],
  ["QWERTY", "N", "KeyN", shift, ["Shift+n"]],
  ["QWERTY", "1", "Digit1", {}, ["1"]],
  ["QWERTY", "!", "Digit1", shift, ["!"]],
  ["QWERTY", "Enter", "Enter", shift, ["Shift+Enter"]],
  ["QWERTY", "z", "KeyZ", { ctrlKey: true }, []],
  ["QWERTY", "-", "Minus", { metaKey: true }, []],
  ["QWERTY", "f", "KeyF", alt, []],
  ["QWERTY", "[", "BracketLeft", alt, []],
  ["AZERTY", "a", "KeyQ", {}, ["a"]],
  ["AZERTY", ",", "KeyM", {}, [","]],
  ["AZERTY", "&", "Digit1", {}, ["&", "1"]],
  ["AZERTY", "é", "Digit2", {}, ["é", "2"]],
  ["AZERTY", "2", "Digit2", shift, ["2"]],
  ["AZERTY", ".", "Comma", shift, ["."]],
  ["AZERTY on Windows", "]", "Minus", altGr, ["]"]],
  ["AZERTY on a Mac", "[", "Digit5", { ...alt, ...shift }, ["["]],
  ["QWERTZ", "z", "KeyY", {}, ["z"]],
  ["QWERTZ", "+", "BracketRight", {}, ["+"]],
  ["QWERTZ", "/", "Digit7", shift, ["/"]],
  ["QWERTZ on Linux", "[", "Digit8", {}, ["["]],
  ["QWERTZ on Windows", "[", "Digit8", altGr, ["["]],
  ["QWERTZ on a Mac", "]", "Digit6", alt, ["]"]],
  ["Cyrillic", "т", "KeyN", {}, ["т", "n"]],
  ["Cyrillic", "Т", "KeyN", shift, ["Shift+т", "Shift+n"]],
  ["Cyrillic", "ъ", "BracketRight", {}, ["ъ", "]"]],
  ["Cyrillic", "б", "Comma", {}, ["б", ","]],
])("%s: %s at %s with %o", (_, key, code, held, names) => {
  expect(namesOf({ key, code, ...held })).toEqual(names);
});
