import { type Routine, writeRoutines } from "../../games/classic/routine";
import type { Feature } from "../../records/features/feature";
import { isIdle } from "../prose/idle";
import { HELD, involves } from "../prose/requirements";
import { shortForm } from "../prose/short-form";
import { COUNT, countOf, sentencesIn } from "../prose/wording";
import type { Draft } from "./draft";
import { amendedBy } from "./multiattack-amendments";
import { whole } from "./multiattack-counts";

/** In "makes two attacks. Two with its claws…" the second sentence spells out the first, and adds nothing to it. */
const COUNT_THEN_ITS_PARTS = new RegExp(
  `(?<=makes \\w+ (?:\\w+ )?attacks)\\.(?: It makes(?= \\w+ with))?(?= (?:${COUNT}) )`,
  "i",
);

const SPREADS = whole("{self} can't (?:make|use) both attacks (?:against|on) the same (?:target|creature)");
const ATTACKED = "Attacked this turn";
const ONE_ATTACK_EACH: Feature = {
  name: "Two targets",
  passives: [{ kind: "prevents", what: ["attack"], when: [{ ...HELD, any: [ATTACKED] }] }],
  triggers: [
    {
      event: "has-rolled",
      when: [involves("attack"), { kind: "own-turn" }],
      steps: [{ kind: "condition", name: ATTACKED, quiet: true, ends: "turn-end", usersTurn: true }],
    },
  ],
};

/** Plain counts serve where they say it all, since they are the easier to edit. */
function putOnSheet({ sheet }: Draft, routines: Routine[]): void {
  const { weapons } = sheet;
  const isAttack = (place: string[]) => weapons.some(({ name }) => place.includes(name));
  sheet.multiattack = Math.min(
    20,
    Math.max(1, ...routines.map((routine) => routine.filter(isAttack).length)),
  );
  const [only = [], ...others] = routines;
  const areWeapons = only.flat().every((name) => isAttack([name]));
  const isPlain =
    only.every((place) => place.length === 1) || only.every((place) => place.join() === only[0]?.join());
  if (others.length > 0 || !areWeapons || !isPlain) {
    sheet.routine = writeRoutines(routines).slice(0, 1_000);
    return;
  }
  for (const weapon of weapons) {
    const share = only.filter((place) => place.includes(weapon.name)).length;
    if (share < only.length) weapon.timesInAction = share;
  }
}

/** Puts as much of it on the sheet as is understood, and gives the words that are not. */
export function readMultiattack(draft: Draft, body: string, self: RegExp): string {
  const arsenal = { weapons: draft.sheet.weapons, features: draft.features };
  let routines: Routine[] = [[]];
  const unread = sentencesIn(body.replace(COUNT_THEN_ITS_PARTS, ":")).filter(({ text }) => {
    const sentence = shortForm(text, self);
    if (isIdle(sentence)) return false;
    if (SPREADS.test(sentence)) {
      draft.features.push(structuredClone(ONE_ATTACK_EACH));
      return false;
    }
    const amended = amendedBy(sentence, routines, arsenal);
    routines = amended ?? routines;
    return !amended;
  });
  const total = new RegExp(`makes (${COUNT}) (?:[a-z]+ ){0,2}attacks`, "i").exec(body)?.[1];
  if (routines.some((routine) => routine.length > 1) || !total) putOnSheet(draft, routines);
  else draft.sheet.multiattack = Math.min(20, countOf(total.toLowerCase()));
  return unread.map(({ text }) => text).join(" ");
}
