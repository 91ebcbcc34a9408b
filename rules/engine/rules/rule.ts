import type { Cell } from "../../geometry";
import type { Action, Choice, Intent } from "../actions/action";
import type { Attack, Miss } from "../actions/attack";
import type { Modifier } from "../actions/modifiers";
import type { Combatant } from "../fight/combatant";
import type { TurnOrder } from "../fight/turn-order";
import type { Play } from "../play/play";
import type { Condition } from "../records/condition";
import type { State } from "../records/state";
import type { Setting } from "./settings";

/** What a rule makes of a geometric fact, so that the map can say so during a drag. */
export interface Price {
  fact: "flank" | "behind" | "cover" | "stray";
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
  settings?: Setting[];
  actions?: Action[];
  marks?: Mark[];
  turnOrder?: TurnOrder;

  price?(state: State): Price;
  attackChoices?(attack: GameAttack): Choice[];
  attackModifiers?(attack: GameAttack): Modifier[];
  defenseModifiers?(attack: GameAttack): Modifier[];
  /** Whether this shot flies as an arc. */
  arcs?(attack: GameAttack): boolean;
  /** Returns true if it has dealt with the projectile; later rules are then not asked. */
  afterMiss?(play: Play, miss: Miss<GameAttack>): boolean;
  /** How many d6 a fall does. */
  fallDice?(feet: number): number;
  /** Why this action may not be taken now. The GM can force it. */
  objection?(state: State, intent: Intent, cost: number): string | undefined;

  afterAction?(play: Play, intent: Intent, cost: number): void;
  afterMove?(play: Play, mover: Combatant, path: Cell[]): void;
  onTurnStart?(play: Play, combatant: Combatant): void;
  onTurnEnd?(play: Play, combatant: Combatant): void;
  onFightEnd?(play: Play, encounter: string): void;
  /** Runs after every command, so keep it cheap. For what must end whenever it stops being true. */
  afterCommand?(play: Play): void;
  /** Clears what it keeps on sheets. The engine removes its conditions. */
  onSwitchOff?(play: Play): void;
}
