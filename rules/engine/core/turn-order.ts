import type { Fight, InitiativeSlot } from "../../records/fight";
import type { Combatant } from "./combatant";
import type { Play } from "./play";
import type { State } from "./state";

export interface TurnOrder {
  /** Finds places for newcomers among those in `fight.places`. At the start of a fight everyone is new. */
  place(play: Play, newcomers: Combatant[], fight: Fight): InitiativeSlot[];
  /** Everyone is new again at the start of each round. */
  eachRound?: boolean;
  /** The only ranks there are, first to last. The GM can move anyone to any of them. */
  counts?: Omit<InitiativeSlot, "token">[];
  /** What those of one rank do to each other waits until all have acted. */
  simultaneous?: boolean;
  /** The party declares its actions before any is resolved. */
  declares?: boolean;
  /** Turns go round the table from whoever speaks first, with this long to speak. */
  graceSeconds?(state: State): number;
}
