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

/** Those who roll once for their place: foes that were placed together, or anyone else alone. */
export interface RollingGroup {
  id: string;
  name: string;
  leader: Combatant;
  members: Combatant[];
}

export function rollingGroups(combatants: Combatant[]): RollingGroup[] {
  const groups = Map.groupBy(combatants, ({ id, token }) => token.group ?? id);
  return [...groups].flatMap(([id, members]) => {
    const [leader] = members;
    if (!leader) return [];
    const name = members.length > 1 ? `The ${leader.character.name} group` : leader.name;
    return [{ id, name, leader, members }];
  });
}
