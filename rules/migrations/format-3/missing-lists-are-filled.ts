import { listIn, mapField } from "../json";
import type { Migration } from "../migration";
import { wholeSpecial } from "./whole-special";

/** Format 1 has no specials, stunts or conditions of the GM's own, and a command is stored without its defaults. */
export const missingListsAreFilled: Migration = {
  character: (character) => ({ ...character, specials: listIn(character.specials).map(wholeSpecial) }),
  rows: { campaign: (campaign) => ({ stunts: [], conditions: [], ...campaign }) },
  intent: (intent) => mapField(intent, "stunt", wholeSpecial),
};
