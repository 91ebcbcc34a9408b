import type { Play } from "../play/play";
import type { Fight, Place } from "../records/fight";
import type { State } from "../records/state";
import type { Combatant } from "./combatant";

export interface TurnOrder {
  /** Finds places for newcomers among those in `fight.places`. At the start of a fight everyone is new. */
  place(play: Play, newcomers: Combatant[], fight: Fight): Place[];
  /** Everyone is new again at the start of each round. */
  eachRound?: boolean;
  /** What those of one rank do to each other waits until all have acted. */
  simultaneous?: boolean;
  /** The party declares its actions before any is resolved. */
  declares?: boolean;
  /** Turns go round the table from whoever speaks first, with this long to speak. */
  graceSeconds?(state: State): number;
}
