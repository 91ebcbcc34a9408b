import type { Action } from "../../engine/actions/action";
import { addCondition, conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Play } from "../../engine/play/play";
import type { Character } from "../../engine/records/character";
import type { Condition } from "../../engine/records/condition";
import type { DynamicRule } from "../rule";
import { sheetOf, type Weapon, weaponSchema } from "../sheet/sheet";

const FIST = weaponSchema.parse({
  name: "Fist",
  group: "brawling",
  damage: "1d4",
  type: "bludgeoning",
  traits: ["agile", "finesse", "unarmed"],
});

function isUnarmed({ traits }: Weapon): boolean {
  return traits.includes("unarmed");
}

/** The weapons on the sheet, and a fist for whoever has no unarmed attack. */
export function weaponsOf(character: Character): [Weapon, ...Weapon[]] {
  const { weapons } = sheetOf(character);
  const [first = FIST, ...others] = weapons.some(isUnarmed) ? weapons : [...weapons, FIST];
  return [first, ...others];
}

export function isDropped({ conditions }: Character, weapon: Weapon): boolean {
  return conditions.some(({ id, variant }) => id === "dropped" && variant === weapon.name);
}

export function weaponsAtHand(character: Character): Weapon[] {
  return weaponsOf(character).filter((weapon) => !isDropped(character, weapon));
}

export function wield(play: Play, character: Character, weapon: Weapon): void {
  if (isUnarmed(weapon) || weapon === weaponInHand(character)) return;
  const details = { weapon: weapon.name };
  addCondition(play, { character }, { id: "wielding", label: "Wielding", expires: "fight-end", details });
}

/** The weapon last struck with, or else the first on the sheet. */
export function weaponInHand(character: Character): Weapon | undefined {
  const held = weaponsAtHand(character).filter((weapon) => !isUnarmed(weapon));
  const last = conditionOn({ character }, "wielding")?.details?.weapon;
  return held.find(({ name }) => name === last) ?? held[0];
}

export function dropped({ name }: Weapon): Condition {
  return {
    id: "dropped",
    variant: name,
    label: `Dropped: ${name}`,
    icon: "drop-weapon",
    expires: "fight-end",
  };
}

const pickUp: Action = {
  id: "pick-up",
  title: "Pick Up",
  summary: "Take up a dropped weapon.",
  icon: "hand",
  key: "u",
  cost: 1,
  suits: (_, actor) => conditionOn(actor, "dropped") !== undefined,
  plan: ({ actor }) => ({
    resolve(play) {
      const weapon = conditionOn(actor, "dropped")?.variant;
      removeCondition(play, actor, ({ id, variant }) => id === "dropped" && variant === weapon);
      play.log({ text: `${actor.name} picks up the ${weapon}.`, tokens: [actor.id] });
    },
  }),
};

export const weapons: DynamicRule = {
  id: "weapons",
  title: "Weapons",
  group: "Actions",
  core: true,
  explanation:
    "Melee attacks use Strength and ranged attacks Agility; melee and thrown weapons add Strength to damage.",
  rulings: [
    "A finesse weapon attacks with Agility if that is higher. A propulsive weapon adds half of Strength to damage.",
    "A weapon with both reach and range is thrown at whatever it cannot reach.",
    "Anyone without an unarmed attack has a fist: 1d4, agile and finesse.",
    "A dropped weapon cannot be used until an action is spent to pick it up. Unarmed attacks cannot be dropped.",
  ],
  ours: "Changing weapons is free, and ammunition is not counted.",
  actions: [pickUp],
};
