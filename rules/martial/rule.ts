import type { Attack } from "../engine/actions/attack";
import type { Modifier } from "../engine/actions/modifiers";
import type { Combatant } from "../engine/fight/combatant";
import type { Field, FormSection } from "../engine/game/forms";
import type { Status } from "../engine/game/game";
import type { Summary } from "../engine/game/paper";
import type { Play } from "../engine/play/play";
import type { Option } from "../engine/play/questions";
import type { State } from "../engine/records/state";
import type { Rule } from "../engine/rules/rule";
import { rulesOn } from "../engine/rules/rules-on";
import type { Damage } from "./damage";
import type { Harm } from "./harm";
import type { Means } from "./means";
import type { MartialSheet, SheetOwner } from "./sheet";

export interface MartialAttack extends Attack {
  means: Means;
  feet: number;
  /** The later blow of an action that is already paid for. */
  followUp: boolean;
}

/** Why an attack hits without a roll. */
export interface SureHit {
  note: string;
  critical?: boolean;
  /** It rolls no damage either. */
  finishing?: boolean;
}

/** A blow that has landed. `victim` is as it stood just before. */
export interface Wound {
  victim: Combatant;
  harm: Harm;
  hpLeft: number;
}

export type HealingKind = "mundane" | "magical" | "rest" | "bed-rest";

export interface MartialRule extends Rule<MartialAttack> {
  /** What it adds to the editor: to each weapon, to the Health section, and sections of its own. */
  form?: { weapon?: Field[]; health?: Field[]; sections?: FormSection[] };
  /** A column in the printed table of attacks. */
  column?: { header: string; cell(means: Means): string };
  paper?(
    state: State,
    sheet: MartialSheet,
  ): Partial<Pick<Summary, "hpMarks" | "hpNotes" | "tables" | "remarks">>;
  /** Kinds of direct damage for the GM to pick from. */
  damageKinds?: Option[];
  status?(status: Status, owner: SheetOwner, state: State): Status;

  /** The ways to attack that it gives this sheet. */
  means?(sheet: MartialSheet): Means[];
  /** Changes a way to attack, wherever it is used or printed. */
  adaptMeans?(means: Means): Means;
  /** Why this combatant cannot attack that way at all. */
  closesMeans?(actor: Combatant, means: Means): string | undefined;
  /** Whether this combatant is owed an attack that costs no action. */
  owesFollowUp?(actor: Combatant): boolean;
  /** For attacks and contests alike, but not for rolls to resist. */
  actionModifiers?(actor: Combatant, state: State): Modifier[];
  attackObjection?(attack: MartialAttack): string | undefined;
  sureHit?(attack: MartialAttack): SureHit | undefined;
  damage?(damage: Damage, attack: MartialAttack): Damage;
  /** A last word on the damage once the attack has hit, for what the GM must confirm. */
  onHit?(play: Play, damage: Damage, attack: MartialAttack): Damage;
  /** What it knows of the blow, such as where it lands. */
  describeHarm?(attack: MartialAttack): Partial<Harm>;
  /** Odds skip this. */
  afterAttack?(play: Play, attack: MartialAttack, hit: boolean): void;

  /** Changes a blow before any threshold is measured against it. */
  adaptHarm?(play: Play, harm: Harm, victim: Combatant): Harm;
  /** Whether this wound cannot kill, whatever other rules say. */
  spares?(wound: Wound): boolean;
  kills?(play: Play, wound: Wound): boolean;
  /** For a survivor. Odds skip this. */
  afterWound?(play: Play, wound: Wound): void;

  /** These two change the patient's sheet in place, and return a sentence's end for the log: "is whole again". */
  beforeHealing?(sheet: MartialSheet, kind: HealingKind): string | undefined;
  afterHealing?(sheet: MartialSheet, kind: HealingKind): string | undefined;
}

export function martialRules(state: State): readonly MartialRule[] {
  return rulesOn(state);
}
