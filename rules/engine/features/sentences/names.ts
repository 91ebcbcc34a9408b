// How the names that features give to conditions and pools read in a sentence.

/** A participle, a place such as "in a maze", or one of the usual adjectives. */
const STATE =
  /^(?:\w{2,}[^e\W]ed|\w{2,}ing$|\w{3,}ing [a-z]|\w+(?:ible|less|ious|ic|uck)$|in|on|out|under\w*|off-guard|prone|asleep|afraid|berserk|clumsy|ethereal|hamstrung|held|hidden|shaken|steady|indifferent|unaware)(?:\b|(?<= [a-z]))/i;
/** The names of spells and the like have a capital on each word: "Flaming Sphere". */
const TITLE = / [A-Z]/;
/** A participle before a noun names a thing, such as "Twisted knee", unlike "Looking away". */
const THING =
  /^(?:\w+(?:ed|ing)|hamstrung) (?!(?:an?|the|to|from|by|for|with|at|in|into|on|off|out|up|down|away|back|cover)\b)[a-z]/i;

/** Whether the name reads after "is". */
export const isState = (label: string): boolean =>
  STATE.test(label) && !TITLE.test(label) && !THING.test(label);

/** Whether it notes something done, and so reads after "has" and "has not": "already used Foe Slayer". */
export const isDeed = (name: unknown): boolean =>
  /^(?:already|just|been|made|taken|stood) /.test(String(name));

const COUNTABLE = /\b(?:points|dice|charges|actions)$/i;

/** Whether the pool is named for what it holds, as "Sorcery Points" is and "Rage" is not. */
export const isCountable = (pool: string): boolean => COUNTABLE.test(pool);

/** "Sorcery Point" after a 1. */
export function poolAfter(count: number | string, pool: string): string {
  return Number(count) === 1 && isCountable(pool) ? pool.replace(/s$|(?<=di)c(?=e$)/i, "") : pool;
}

/** The level in the name of a pool of slots, such as "Spellcasting 2". */
export const slotLevelIn = (pool: string): string | undefined => / ([1-9])$/.exec(pool)?.[1];
