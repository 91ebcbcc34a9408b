import type { Cell, Figure } from "../../geometry";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Effects, Feature } from "../../records/features/feature";
import type { Action, Choice, Intent } from "./action";
import type { Attack, Miss } from "./attack";
import type { Combatant } from "./combatant";
import type { FightEvent } from "./events";
import type { Modifier } from "./modifiers";
import type { Play } from "./play";
import type { Setting } from "./settings";
import type { State } from "./state";
import type { TurnOrder } from "./turn-order";

/** What a rule makes of a geometric fact, so that the map can say so during a drag. */
export interface PositionHint {
  fact: "flank" | "behind" | "above" | "cover" | "stray";
  /** "Flanking +1". */
  label: string;
  /** For a flank: it counts only while neither of the two is flanked. */
  mustHold?: boolean;
}

/** A condition that the GM may put on a token by hand. */
export interface Mark {
  condition: Condition;
  /** It has a value, from 1 up to this. */
  max?: number;
  /** What it does to whoever bears a condition of its id. */
  effects?: Effects;
  /** More words to find it by. */
  keywords?: string;
  /** What the log says that its bearer does, where its label would not read as a state. */
  deed?: string;
  /** Putting it on uses up one of the bearer's counted gear of this name. */
  spends?: string;
}

/** A way to attack that is no action of its own, under the name that the rule text gives it. */
export interface AttackVariant {
  title: string;
  icon: string;
  note: string;
  /** The action whose card it opens, if that is not the plain attack. */
  action?: string;
  /** What it sets on that card. */
  choices: Intent["choices"];
}

/** Something that happens to a mover on the way: a trap, a fire, a foe's reaction. */
export interface Interruption {
  /** The mover has walked this many steps by then. */
  step: number;
  /** A few words for the GM during the drag. They never reach the TV. */
  warning: string;
  /** The move ends there, whatever comes of it. */
  stops?: boolean;
  resolve(play: Play): void;
}

/** What would go on harming someone once turns are no longer counted. */
export interface Peril {
  /** "dying 2", "bleeding". */
  label: string;
  /** It is unlikely to kill within a round. */
  canWait?: boolean;
  /** Ends it, as help that came in time would. */
  stop(play: Play): void;
}

/** A game may extend this with hooks of its own, and pass its own kind of attack to these. */
export interface Rule<GameAttack extends Attack = Attack> {
  id: string;
  title: string;
  /** One sentence, for tooltips and the rules screen. */
  explanation: string;
  /** Each ruling in full, for the printed reference and the manual. */
  rulings: string[];
  /** What in it is Riposte's own, beyond the settings so marked. */
  ours?: string;
  /** The heading it stands under. */
  group: string;
  /** Always on. */
  core?: boolean;
  /** The rules that cover the same ground. While one of them is switched on, this one is set aside. */
  yieldsTo?: string[];
  /** It bears on who dies, so the forecast tries it switched the other way. */
  lethal?: boolean;
  settings?: Setting[];
  actions?: Action[];
  marks?: Mark[];
  /** What its stances and other conditions do, by id, where the GM does not put them on by hand. */
  stances?(state: State): Record<string, Feature>;
  turnOrder?: TurnOrder;

  positionHint?(state: State): PositionHint;
  attackVariants?(state: State, actor: Combatant): AttackVariant[];
  attackChoices?(attack: GameAttack): Choice[];
  attackModifiers?(attack: GameAttack): Modifier[];
  defenseModifiers?(attack: GameAttack): Modifier[];
  /** For a save against an area that spreads from where the `origin` stands. */
  areaSaveModifiers?(state: State, roller: Combatant, origin: Figure, stat: string): Modifier[];
  attackObjection?(attack: GameAttack): string | undefined;
  /** Facts for the card. */
  attackNotes?(attack: GameAttack): string[];
  /** Conditions that follow from a sheet, such as being unconscious at 0 HP. Give the same objects each time. */
  impliedConditions?(character: Character): Condition[];
  onEvent?(play: Play, event: FightEvent): void;
  /** Odds skip this. */
  afterAttack?(play: Play, attack: GameAttack, hit: boolean): void;
  /** Whether this shot flies as an arc. */
  arcs?(attack: GameAttack): boolean;
  /** Returns true if it has dealt with the projectile; later rules are then not asked. */
  afterMiss?(play: Play, miss: Miss<GameAttack>): boolean;
  /** Lets go of the named weapon, or else the one in hand. It may be gone already. */
  disarm?(play: Play, holder: Combatant, weapon?: string): void;
  /** Takes up a thing from the ground, if it is still there. */
  pickUp?(play: Play, taker: Combatant, thing: string): void;
  /** A rider or its mount has just been knocked down. It may set the rider right, or on its feet beside the mount. */
  beforeUnseating?(play: Play, rider: Combatant, mount: Combatant): void;
  /** Why a move may not end at this cell. The GM can force it. */
  whyNotThere?(state: State, mover: Combatant, to: Cell): string | undefined;
  afterPush?(play: Play, pushed: Combatant): void;
  /** How many d6 a fall does. */
  fallDice?(feet: number): number;
  /** Why this actor cannot take this action now, whatever the target. */
  bars?(state: State, actor: Combatant, action: Action): string | undefined;
  /** Why this action may not be taken now. The GM can force it. */
  objection?(state: State, intent: Intent, cost: number): string | undefined;

  /** `path` begins where the mover stands. It is asked for each cell of a drag, so keep it cheap. With a `height`, the mover flies straight up or down to it. */
  interruptions?(state: State, mover: Combatant, path: readonly Cell[], height?: number): Interruption[];

  /** An hour has passed in a short rest, and the hit dice are spent. */
  afterHour?(play: Play): void;
  afterAction?(play: Play, intent: Intent, cost: number): void;
  afterMove?(play: Play, mover: Combatant, path: Cell[]): void;
  onTurnStart?(play: Play, combatant: Combatant): void;
  /** Once all that starts with the turn has hurt or healed. `before` is the combatant as the turn found it. */
  afterTurnStart?(play: Play, before: Combatant): void;
  onTurnEnd?(play: Play, combatant: Combatant): void;
  /** Once all that ends with the turn has ended. */
  afterTurn?(play: Play, combatant: Combatant): void;
  /** The GM is asked to settle these before a fight ends or the party rests. */
  perils?(state: State, bearer: Combatant): Peril[];
  /** Whether the action that is under way has room for this feature, as a multiattack may. */
  hasRoomFor?(actor: Combatant, feature: string): boolean;
  /** The names of what is on a sheet for the GM to run, and so is left out of a forecast. */
  unplayed?(combatant: Combatant): string[];
  onFightEnd?(play: Play, encounter: string): void;
  /** Runs after every command, so keep it cheap. For what must end whenever it stops being true. */
  afterCommand?(play: Play, before: State): void;
  /** Clears what it keeps on sheets. The engine removes its conditions. */
  onSwitchOff?(play: Play): void;
}
