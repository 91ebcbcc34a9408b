// Conditions that more than one rule knows by id.
export const SURRENDERED = "surrendered";
export const SURPRISED = "surprised";
export const FLED = "fled";
/** Its morale has broken, and it has yet to flee or give up. */
export const ROUTED = "routed";
/** Its bearer may move outside its turn, until it has spent `details.upTo` feet. */
export const FREE_MOVE = "free-move";
export const LEGEND_USED = "legendary-action-used";

/** It moves at its burrowing speed. */
export const BURROWED = "burrowed";
