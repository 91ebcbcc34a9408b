import type { Modifier } from "../../engine/core/modifiers";
import { hpOf, type SheetOwner, sheetOf } from "../../supplements/martial-realism/sheet";
import { ABILITIES, type Ability, type ConditionName } from "./terms";

export interface Effects {
  icon: string;
  /** On the bearer's own attacks, on attacks at the bearer, and on the bearer's checks. */
  attacks?: Modifier["edge"];
  attacked?: Modifier["edge"];
  checks?: Modifier["edge"];
  hampersSaves?: readonly Ability[];
  /** Strength and Dexterity saves fail. */
  failsSaves?: boolean;
  incapacitated?: boolean;
  immobile?: boolean;
  /** A hit from within 5 ft is critical. */
  helpless?: boolean;
}

const OVERCOME = { attacked: "advantage", failsSaves: true, incapacitated: true, immobile: true } as const;

/** Prone has a rule of its own, and being blinded or invisible works through what can be seen. */
export const EFFECTS = {
  blinded: { icon: "blindfold" },
  charmed: { icon: "broken-heart" },
  deafened: { icon: "hearing-disabled" },
  exhaustion: { icon: "tired-eye", checks: "disadvantage" },
  frightened: { icon: "terror", attacks: "disadvantage", checks: "disadvantage" },
  grappled: { icon: "grab", immobile: true },
  incapacitated: { icon: "knockout", incapacitated: true },
  invisible: { icon: "invisible" },
  paralyzed: { icon: "lightning-arc", ...OVERCOME, helpless: true },
  petrified: { icon: "stone-pile", ...OVERCOME },
  poisoned: { icon: "poison-bottle", attacks: "disadvantage", checks: "disadvantage" },
  restrained: {
    icon: "manacles",
    attacks: "disadvantage",
    attacked: "advantage",
    hampersSaves: ["dexterity"],
    immobile: true,
  },
  stunned: { icon: "star-swirl", ...OVERCOME },
  unconscious: { icon: "night-sleep", ...OVERCOME, helpless: true },
} satisfies Record<Exclude<ConditionName, "prone">, Effects>;

const effectsById = new Map<string, Effects>(Object.entries(EFFECTS));

function exhaustionAt(level: number): Effects {
  const grave: Partial<Effects> = { attacks: "disadvantage", hampersSaves: ABILITIES };
  return { ...EFFECTS.exhaustion, ...(level >= 3 && grave), immobile: level >= 5 };
}

/** The standard conditions that someone is under, by name. At 0 HP they are unconscious. */
export function effectsOn(owner: SheetOwner): (Effects & { name: string })[] {
  const worn = new Map(owner.character.conditions.map(({ id, value = 1 }) => [id, value]));
  if (hpOf(sheetOf(owner)) === 0) worn.set("unconscious", 1);
  return [...worn].flatMap(([name, level]) => {
    const effects = name === "exhaustion" ? exhaustionAt(level) : effectsById.get(name);
    return effects ? [{ ...effects, name }] : [];
  });
}

export function isIncapacitated(owner: SheetOwner): boolean {
  return effectsOn(owner).some(({ incapacitated }) => incapacitated);
}
