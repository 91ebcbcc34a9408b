import { getOrCreate } from "../../../basics/get-or-create";
import { injuryIcon } from "../../../basics/icons";
import type { Badge, Status } from "../../../engine/core/game";
import type { Character } from "../../../records/character";
import type { DynamicRule } from "../core/rule";
import type { Injury } from "../sheet/injury-record";
import { sheetOf } from "../sheet/sheet";
import { asConditions } from "./as-conditions";
import { injurySection, RULE } from "./forms";
import { recoverOvernight, treatInjury } from "./recovery";
import { riskInjury, tradesCritical } from "./suffering";
import { describeInjury, describeRecovery, nameOfInjury } from "./words";

const knownBadges = new WeakMap<Injury, Badge>();

const badgeOf = (injury: Injury) =>
  getOrCreate(knownBadges, injury, () => ({ icon: injuryIcon(injury.name), label: nameOfInjury(injury) }));

function withBadges(character: Character, status: Status): Status {
  const { injuries } = sheetOf(character);
  if (injuries.length === 0) return status;
  return { ...status, badges: [...status.badges, ...injuries.map(badgeOf)] };
}

export const injury: DynamicRule = {
  id: RULE,
  title: "Injury",
  group: "Dynamic Combat",
  lethal: true,
  explanation: "A critical risks a lasting injury, in place of its extra damage.",
  rulings: [
    "After a critical hit or a critically failed save, roll 1d10 for each increment, add any deadly dice, and read the table for the type that did the most damage. Normal damage stays; with no damage there is no injury.",
    "A player character always rolls. A player whose character lands a critical on a monster chooses between the table and the extra damage. Between monsters it is damage.",
    "A total below the table’s first row is a lucky break, and so is a roll in which every d10 shows 1.",
    "The same injury again goes to the stage rolled, or one past the present one if that is worse. Left and right limbs are separate.",
    "Each night’s rest gives each injury one check against its prognosis. A success is one stage better, and a critical two. Regaining HP does nothing for an injury.",
    "Once a day, Medicine against the prognosis gives that check +4, +2, +0 or −2. During a rest, whoever tends the patient rolls it each day. Restorative magic gives an extra check.",
    "An injury sets nothing off while its bearer is down. Of several that hurt whoever moves, only the worst does.",
    "With this rule off, injuries already on a sheet are kept but do nothing.",
  ],
  ours: "All the tables, and the recovery checks. An odd total strikes the left limb and an even one the right. Penalties are status penalties, so of several only the worst counts; they leave at least 5 ft of speed and one action.",
  actions: [treatInjury],
  tradesCritical,
  afterWound: riskInjury,
  afterRest: recoverOvernight,
  impliedConditions: (character) => asConditions(sheetOf(character).injuries),
  adjustStatus: withBadges,
  formSection: injurySection,
  addToSummary(state, character, summary) {
    const { injuries } = sheetOf(character);
    const places = injuries.map(({ name, side }) => `${side} ${name}`);
    const rows = injuries.map((each) => [
      nameOfInjury(each),
      describeInjury(state, each),
      describeRecovery(each),
    ]);
    summary.tables.push({
      title: "Injuries",
      columns: ["Injury", "Effect", "Recovery"],
      rows,
      blankRows: 2,
      places,
    });
  },
};
