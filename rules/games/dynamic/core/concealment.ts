import { asAttacker } from "../../../engine/combat/attack";
import { activePassives } from "../../../engine/passives/passives";
import { howSeen } from "../../../perception/light";
import type { DynamicRule } from "./rule";
import { type Strike, strikeFigure } from "./strike";

const CONCEALED_DC = 5;
const HIDDEN_DC = 11;

export interface FlatCheck {
  dc: number;
  cause: string;
}

/** The flat check that a Strike must pass first. Of several, only the hardest is made. */
export function flatCheckOf(strike: Strike): FlatCheck | undefined {
  const { state, actor, target } = strike;
  const poorSight = activePassives(asAttacker(strike), "figure").find(
    ({ passive }) => passive.figure === "flat-check",
  );
  const byLight = {
    clearly: undefined,
    dimly: { dc: CONCEALED_DC, cause: "Concealed" },
    no: { dc: HIDDEN_DC, cause: "Hidden" },
  }[howSeen(state, actor, target)];
  if (!poorSight) return byLight;
  const dc = strikeFigure(strike, "flat-check", 0);
  return dc >= (byLight?.dc ?? 1) ? { dc, cause: poorSight.name } : byLight;
}

export const concealment: DynamicRule = {
  id: "concealment",
  title: "Concealed and hidden",
  group: "Position",
  core: true,
  explanation: `A Strike at someone seen dimly must first pass a flat DC ${CONCEALED_DC}, and at someone unseen DC ${HIDDEN_DC}.`,
  rulings: [
    "Whoever cannot see an attacker is off-guard to that attacker. Of several flat checks, only the hardest is made.",
  ],
  defenseModifiers({ state, actor, target, cover }) {
    if (cover.degree === "full" || howSeen(state, target, actor) !== "no") return [];
    const line = { id: "unseen", source: "concealment", label: "Off-guard", value: -2, type: "circumstance" };
    return [{ ...line, applies: true, reason: "cannot see the attacker" }];
  },
};
