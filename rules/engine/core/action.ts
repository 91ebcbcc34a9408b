import { z } from "zod";
import type { Board, Cell } from "../../geometry";
import { type Feature, featureSchema } from "../../records/features/feature";
import { placementSchema } from "../../records/placement";
import { idSchema } from "../../records/shapes";
import type { Roll } from "../dice/dice";
import type { Option } from "../dice/questions";
import type { Attack, Missile } from "./attack";
import type { Blow } from "./combat";
import type { Combatant } from "./combatant";
import type { Check, Degree } from "./modifiers";
import type { Play } from "./play";
import type { State } from "./state";

/** Everything that the GM has set on the card. */
export const intentSchema = z.object({
  actor: idSchema,
  action: idSchema,
  target: idSchema.optional(),
  /** By choice id. One that is missing or no longer fits falls back to the plan's own pick. */
  choices: z.record(z.string(), z.string().max(200)).default({}),
  /** Modifiers that the GM has forced on or off, by id. */
  switches: z.record(z.string(), z.boolean()).default({}),
  adHoc: z.int().min(-99).max(99).default(0),
  /** The GM's own advantage or disadvantage. */
  edge: z.enum(["advantage", "disadvantage"]).optional(),
  /** Where an area's template lies. */
  area: placementSchema.optional(),
  /** Who else rolls a check, faces a hazard, or is a target. */
  group: z.array(idSchema).max(1_000).optional(),
  /** Those in an area or a group whom the GM has left out. */
  spared: z.array(idSchema).max(1_000).optional(),
  /** A feature made on the spot, which is then the action. */
  stunt: featureSchema.optional(),
});
export type Intent = z.output<typeof intentSchema>;

export interface Choice {
  id: string;
  label: string;
  value: string;
  /** Without options it is a short text, such as a DC or "2d6". */
  options?: Option[];
  /** The card shows each option's odds side by side. */
  compare?: boolean;
}

export interface Situation {
  state: State;
  board: Board;
  intent: Intent;
  actor: Combatant;
  /** The actor, for an action that needs no target. */
  target: Combatant;
  /** No card will show the plan, so it needs no notes, and no options but those picked. */
  unwatched?: boolean;
}

/** One victim's or one roller's share of a plan. `resolve` plays it as if nobody else were there, for its odds. */
export interface PlanPart {
  target: Combatant;
  included: boolean;
  check?: Check;
  harmful?: boolean;
  resolve(play: Play): void;
}

/** An attack's parts, for whoever weighs it without playing it. */
export interface PlannedAttack {
  attack: Attack;
  judge(check: Check, roll: Roll): Degree;
  /** What a hit of that degree would roll, before any riders. */
  blow(play: Play, degree: Degree): Blow;
}

/** An action worked out up to its dice. Preview, odds and resolution all start from one of these. */
export interface Plan {
  choices?: Choice[];
  check?: Check;
  /** Short facts for the card: "Damage 1d6+1". */
  notes?: string[];
  missile?: Missile;
  planned?: PlannedAttack;
  /** The cells that it falls on. */
  area?: Cell[];
  /** For an area or a group, in place of `check`. Take odds of each part, since those of the whole multiply out. */
  parts?: PlanPart[];
  /** The action's cost, where the choices change it. */
  cost?: number;
  /** Why the rules forbid it. The GM can force it, so `resolve` must still cope. */
  objection?: string;
  /** The card shows the odds of felling the target, and the damage. */
  harmful?: boolean;
  /** The TV does not say what to roll for it. */
  secret?: boolean;
  /** The target rolls the check, and not the actor. */
  isSave?: boolean;
  /** The cost is already paid and the actor faces the target. Odds call this many times, so keep no state in it. */
  resolve(play: Play): void;
}

export interface Action {
  id: string;
  title: string;
  /** One sentence, for its tooltip. A feature's needs none, since `summaryOf` words the feature. */
  summary?: string;
  /** Whether it casts a spell with these choices, though it is no spell itself. */
  casts?(intent: Intent): boolean;
  /** More words to find it by, such as the rule text's other names for it. */
  keywords?: string;
  /** The same for a printed sheet, where this actor's own totals can stand in for the rule's numbers. */
  onPaper?(state: State, actor: Combatant): string;
  icon: string;
  /** One lower-case letter, not among `RESERVED_KEYS`. */
  key?: string;
  cost: number;
  /** Whom it is usually aimed at. Without one it takes a single click, unless its plan has choices or a check. */
  target?: "foe" | "ally" | "area";
  /** Whenever it suits, it is likely wanted, so it comes early on the action bar: Stand up, Escape. */
  pressing?: boolean;
  /** May be taken on another's turn. */
  reaction?: boolean;
  /** While it costs nothing it is no deed of the actor's, and can happen at any time, even to one who is down. */
  anytime?: boolean;
  /** What it is for, where the automatic player cannot tell that from what it does to a foe. */
  serves?:
    | "recovery"
    | "rearming"
    | "speed"
    | "disengaging"
    | "finishing"
    | "releasing"
    | "rescue"
    | "rousing"
    | "flight"
    | "surrender";
  /** The feature that it uses. */
  feature?: Feature;
  /** False keeps it from this combatant: Escape for the free, Stand up for one who stands. */
  suits?(state: State, actor: Combatant): boolean;
  /** For the attack: this actor carries no weapon, so a click on a foe proposes a feature if there is one. */
  isLastResort?(state: State, actor: Combatant): boolean;
  /** Its cost for this actor now, where that is not always `cost`. */
  costFor?(state: State, actor: Combatant): number;
  /** Why this actor cannot take it now, whatever the target. The engine checks turn, cost and being down. */
  barred?(state: State, actor: Combatant): string | undefined;
  plan(situation: Situation): Plan;
}

/** Letters that the GM's window uses: damage, heal, next turn, turn left and right, threats, black out, ruler. */
export const RESERVED_KEYS = ["d", "h", "n", "q", "e", "t", "b", "m"];

/** A choice set to what the GM picked if that is open, or else to `standard`, or else to the first open option. */
export function choice(
  intent: Intent,
  parts: Omit<Choice, "value"> & { options: Option[] },
  standard?: string,
): Choice {
  const open = parts.options.filter(({ closed }) => !closed).map(({ value }) => value);
  const value = [intent.choices[parts.id], standard, open[0]].find(
    (each) => each !== undefined && open.includes(each),
  );
  return { ...parts, value: value ?? "" };
}

/** The same plan, with something done first, such as paying for it. */
export function startingWith(plan: Plan, first: Plan["resolve"]): Plan {
  return {
    ...plan,
    resolve(play) {
      first(play);
      plan.resolve(play);
    },
  };
}

export function endingWith(plan: Plan, last: Plan["resolve"]): Plan {
  return startingWith({ ...plan, resolve: last }, plan.resolve);
}
