import { words } from "../../engine/core/phrase";
import type { Step } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { emit } from "../core/events";
import type { Play } from "../core/play";
import { beginConcentration } from "./concentration";
import { tagsOfUse, type Use } from "./use";

/** Gives others their moment to stop a use that has been paid for. If nobody does, its concentration begins. */
export function declare(play: Play, use: Use, steps: readonly Step[]): boolean {
  const { user, feature, origin } = use;
  if (feature.kind === "hazard") return true;
  const { averted } = emit(play, {
    name: "declares",
    subject: user,
    tags: tagsOfUse(use),
    slot: origin.slot,
  });
  if (averted) {
    const headline = words`${user}’s ${feature.name} fails`;
    play.log({ text: words`${headline}.`, headline, result: "miss" });
    return false;
  }
  const isLasting = () => flattened(steps).some(({ kind }) => ["condition", "zone", "light"].includes(kind));
  if (feature.concentration) beginConcentration(play, user, feature.name, isLasting());
  return true;
}
