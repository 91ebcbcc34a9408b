import { counted } from "../../../basics/words";
import { takeDamage } from "../../../engine/combat/damage";
import type { Action } from "../../../engine/core/action";
import { type Combatant, combatantOf, isOut } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { inflict } from "../../../engine/fight/effects";
import { FEET_PER_CELL, isBehind } from "../../../geometry";
import type { HandicapKind } from "../terms";
import type { Degree } from "./checks";
import { afflict, condition } from "./condition-list";
import { attacksMade } from "./multiple-attacks";
import { type DynamicRule, dynamicRules, type Handicap } from "./rule";
import type { Strike } from "./strike";

const WORDS: Record<HandicapKind, (amount: number) => string> = {
  shield: () => "cannot raise a shield",
  reactions: () => "no reactions",
  techniques: () => "no techniques",
  shooting: () => "cannot shoot or throw",
  spells: () => "cannot cast spells",
  grappling: () => "cannot Trip or Grapple",
  charging: () => "cannot charge",
  stamina: (most) => `at most ${counted(most, "attack")} a turn`,
  sight: (dc) => `a flat DC ${dc} for each Strike`,
  hearing: () => "off-guard from behind",
  grip: () => "drops the weapon on a critical miss",
  balance: () => "falls prone on a critical miss",
  exertion: (damage) => `${damage} damage for a turn with more than a Step`,
  nerve: (value) => `frightened ${value} when hurt`,
};

export function describeHandicap(kind: HandicapKind, amount: number): string {
  return WORDS[kind](amount);
}

/** The worst that this combatant has of one kind, from an injury or a condition. */
export function handicapOf(state: State, { character }: Combatant, kind: HandicapKind): Handicap | undefined {
  const all = dynamicRules(state).flatMap((rule) => rule.handicaps?.(character) ?? []);
  const ofKind = all.filter((each) => each.kind === kind).sort((a, b) => a.amount - b.amount);
  return kind === "stamina" ? ofKind[0] : ofKind.at(-1);
}

function whyHandicapped(state: State, actor: Combatant, kind: HandicapKind): string | undefined {
  const handicap = handicapOf(state, actor, kind);
  if (!handicap || (kind === "stamina" && attacksMade(actor) < handicap.amount)) return undefined;
  return `${handicap.cause}: ${describeHandicap(kind, handicap.amount)}.`;
}

const NEEDS: Record<string, HandicapKind[]> = {
  strike: ["stamina"],
  trip: ["grappling", "stamina"],
  grapple: ["grappling", "stamina"],
  "raise-shield": ["shield"],
  "sudden-charge": ["charging"],
};

function needsOf({ id, reaction, feature }: Action): HandicapKind[] {
  const needs = [...(NEEDS[id] ?? [])];
  if (reaction) needs.push("reactions");
  if (feature?.kind === "spell") needs.push("spells");
  return needs;
}

export function afterWildMiss(play: Play, { actor, weapon }: Strike, degree: Degree): void {
  if (degree >= -1) return;
  if (handicapOf(play.state, actor, "grip")) inflict(play, actor, { target: actor.id, disarm: weapon.name });
  if (handicapOf(play.state, actor, "balance")) afflict(play, actor, actor, condition("prone"));
}

export const handicaps: DynamicRule = {
  id: "handicaps",
  title: "Handicaps",
  group: "Wounds",
  core: true,
  explanation: "An injury or a condition may take an option away, or put a price on it.",
  rulings: [
    "It may bar a shield, reactions, techniques, shooting, spells, grappling or charging, or limit the attacks in a turn.",
    "It may make a critical miss drop the weapon or its wielder, hurt whoever moves more than 5 ft in a turn, frighten whoever is hurt, or leave the back unguarded.",
  ],
  ours: "All of it.",
  bars: (state, actor, action) =>
    needsOf(action)
      .map((kind) => whyHandicapped(state, actor, kind))
      .find(Boolean),
  attackObjection: ({ state, actor, ranged, ofFeature }) =>
    ranged && !ofFeature ? whyHandicapped(state, actor, "shooting") : undefined,
  defenseModifiers({ state, board, actor, target }) {
    const deaf = handicapOf(state, target, "hearing");
    if (!deaf || !isBehind(board, actor.figure, target.figure)) return [];
    const line = { id: "unheard", source: "handicaps", label: "Off-guard", value: -2, type: "circumstance" };
    return [{ ...line, applies: true, reason: deaf.cause.toLowerCase() }];
  },
  afterWound(play, { id }) {
    const victim = combatantOf(play.state, id);
    const shaken = handicapOf(play.state, victim, "nerve");
    if (shaken && !isOut(victim)) afflict(play, victim, victim, condition("frightened", shaken.amount));
  },
  onTurnEnd(play, mover) {
    const strain = mover.token.spent.feet > FEET_PER_CELL && handicapOf(play.state, mover, "exertion");
    if (!strain || isOut(mover)) return;
    play.log({ text: words`${mover} pays for moving (${strain.cause.toLowerCase()}).` });
    takeDamage(play, mover, strain.amount, "bleed");
  },
};
