// Conditions that more than one rule knows by id.
export const SURRENDERED = "surrendered";
export const SURPRISED = "surprised";
export const FLED = "fled";
/** Its morale has broken, and it has yet to flee or give up. */
export const ROUTED = "routed";
