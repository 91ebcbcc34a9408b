import type { Status } from "../../../engine/core/game";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import type { Condition } from "../../../records/condition";
import type { Requirement } from "../../../records/features/requirements";
import { scaled } from "../../any-game/bonus";
import { ACTIONS, stance } from "../../any-game/stances";
import { withBadge } from "../conditions";
import type { MartialRule } from "../rule";
import { half, hpOf, maxHpOf, sheetOf } from "../sheet";
import type { Wording } from "../wording";

const ID = "wounded";

const WOUNDED: Condition[] = [{ id: ID, rule: ID, label: "Wounded", expires: "never" }];
/** Exhaustion may have lowered the maximum that is on the sheet. */
const AT_HALF: Requirement[] = [{ kind: "health", of: "self", is: "half" }];

function isWounded({ hp, maxHp }: Pick<Status, "hp" | "maxHp">): boolean {
  return hp > 0 && hp <= half(maxHp);
}

export const wounded = ({ defense }: Wording): MartialRule => ({
  id: ID,
  title: "Wounded",
  group: "Wounds",
  lethal: true,
  explanation: "At half your max HP or less, your actions are at −1.",
  rulings: [
    `It counts against attacks and contests, but not against damage, ${defense}, initiative or rolls to resist.`,
  ],
  paper: (state, sheet) => ({
    hpMarks: [{ at: half(maxHpOf(sheet)), label: `Wounded ${signed(scaled(state, -1))}` }],
  }),
  status: (status) =>
    isWounded(status) ? withBadge(status, { icon: "bleeding-wound", label: "Wounded" }) : status,
  impliedConditions(character) {
    const sheet = sheetOf({ character });
    return isWounded({ hp: hpOf(sheet), maxHp: maxHpOf(sheet) }) ? WOUNDED : [];
  },
  stances: (state) => ({ [ID]: stance("Wounded", scaled(state, -1), ACTIONS, AT_HALF) }),
  afterWound(play, { victim, hpLeft }) {
    if (!isWounded(victim.status) && isWounded({ ...victim.status, hp: hpLeft }))
      tell(play, victim, "is wounded");
  },
});
