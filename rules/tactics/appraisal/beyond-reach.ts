import type { Combatant } from "../../engine/core/combatant";

/** Such as one who is banished for a while. */
export const isBeyondReach = ({ character }: Combatant) =>
  character.conditions.some(({ passives }) =>
    passives?.some((each) => each.kind === "has" && each.knack === "out-of-reach" && !each.when),
  );
