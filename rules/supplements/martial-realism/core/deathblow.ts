import { isOut } from "../../../engine/core/combatant";
import { tell } from "../../../engine/core/tell";
import { wasUpWhenStruck } from "../../../engine/fight/effects";
import type { MartialRule } from "../rule";

export const deathblow: MartialRule = {
  id: "deathblow",
  title: "Deathblow",
  group: "Core",
  core: true,
  explanation: "At 0 HP you are down, and the next blow kills you.",
  rulings: [
    "Someone who is down lies prone, and can neither act nor move.",
    "An attack on them needs no roll, and kills. Any other damage kills if the GM agrees.",
    "Healing to 1 HP wakes them, still prone.",
  ],
  paper: () => ({ hpNotes: ["Down at 0 HP, where any further hit kills"] }),

  sureHit: ({ target }) => (isOut(target) ? { note: "Deathblow: no roll", finishing: true } : undefined),

  kills(play, { victim, harm }) {
    if (victim.status.hp > 0) return false;
    if (wasUpWhenStruck(play.state, victim)) return false;
    const prompt = `${victim.name} is already down. Does this kill?`;
    return harm.finishing || play.confirm(prompt, { yes: "It kills", no: "Still alive", likely: true });
  },

  afterWound(play, wound) {
    if (wound.victim.status.hp === 0) tell(play, wound.victim, "clings to life");
  },
};
