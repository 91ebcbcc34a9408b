/** Those who are still on their feet, but whom it is no use to attack. */
import type { Combatant } from "../../engine/core/combatant";
import { canAct } from "../../engine/passives/requirements";

/** Such as one who is banished for a while. */
export const isBeyondReach = ({ character }: Combatant) =>
  character.conditions.some(({ passives }) =>
    passives?.some((each) => each.kind === "has" && each.knack === "out-of-reach" && !each.when),
  );

/** Such as one who is turned to stone. */
export const isStilledForGood = (one: Combatant) =>
  !canAct(one) &&
  one.character.conditions.some(({ expires, origin, save }) => expires === "never" && origin && !save);
