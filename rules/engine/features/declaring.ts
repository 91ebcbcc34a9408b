import { words } from "../../engine/core/phrase";
import type { Step } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import type { Combatant } from "../core/combatant";
import { emit } from "../core/events";
import type { Play } from "../core/play";
import { logNews } from "../core/tell";
import { beginConcentration, endConcentration } from "./concentration";
import { needsSlot, regainSlot } from "./resources";
import { tagsOfUse, type Use } from "./use";

/** The tag of a use that nobody else can answer. */
export const UNNOTICED = "unnoticed";

/** Gives others their moment to stop a use that has been paid for. If nobody does, its concentration begins. */
export function declare(play: Play, use: Use, steps: readonly Step[]): boolean {
  const { user, feature, origin } = use;
  if (feature.kind === "hazard") return true;
  const kinds = flattened(steps).map(({ kind }) => kind);
  const isAttack = kinds.includes("attack") || kinds.includes("weapon-attack");
  const isHarmful = feature.activity?.aim === "foe" || kinds.includes("save") || kinds.includes("damage");
  const healsAnother =
    kinds.includes("heal") && feature.activity?.aim !== "self" && use.card?.target !== user.id;
  const { averted, refunded } = emit(play, {
    name: "declares",
    subject: user,
    tags: [
      ...tagsOfUse(use),
      ...(use.reshapedBy ?? []).flatMap(({ name, how }) =>
        how === UNNOTICED ? how : `with ${name.toLowerCase()}`,
      ),
      ...flattened(steps).flatMap((step) => (step.kind === "damage" && step.type) || []),
      ...(isAttack ? ["attack"] : []),
      ...(isHarmful ? ["harmful"] : []),
      ...(healsAnother ? ["heals another"] : []),
    ],
    slot: origin.slot,
  });
  const concentrates = feature.concentration && (origin.slot ?? 0) <= (feature.concentrationUpTo ?? Infinity);
  if (averted) {
    if (concentrates) endConcentration(play, user);
    if (refunded && needsSlot(feature)) regainSlot(play, user.character, origin.slot);
    logNews(play, words`${user}’s ${feature.name} fails`, undefined, { result: "miss" });
    return false;
  }
  const isLasting = kinds.some((kind) =>
    ["condition", "zone", "light", "summon", "transform"].includes(kind),
  );
  if (concentrates) beginConcentration(play, user, feature.name, isLasting);
  return true;
}

/** Gives a foe that a feature is aimed at its moment to turn that aside. An attack roll has a moment of its own. */
export function reaches(play: Play, use: Use, subject: Combatant): boolean {
  return !emit(play, { name: "targeted", subject, other: use.user, tags: tagsOfUse(use) }).averted;
}
