import type { Status } from "../../../engine/core/game";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import { bonusFrom, scaled } from "../../any-game/bonus";
import { withBadge } from "../conditions";
import type { MartialRule } from "../rule";
import { half, maxHpOf } from "../sheet";
import type { Wording } from "../wording";

const ID = "wounded";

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
  actionModifiers: ({ status }, state) => (isWounded(status) ? [bonusFrom(state, ID, "Wounded", -1)] : []),
  afterWound(play, { victim, hpLeft }) {
    if (!isWounded(victim.status) && isWounded({ ...victim.status, hp: hpLeft }))
      tell(play, victim, "is wounded");
  },
});
