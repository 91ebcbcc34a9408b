import type { StockCharacter } from "../../rules/martial/stock";
import { SPELLS } from "./spells";
import { WEAPONS } from "./weapons";

const {
  axe,
  bite,
  claws,
  club,
  crossbow,
  dagger,
  greatClub,
  greatsword,
  javelin,
  rock,
  shortbow,
  shortsword,
  spear,
  sword,
} = WEAPONS;

/** Every figure here is Riposte's own. */
export const FOES: StockCharacter[] = [
  { name: "Bandit", icon: "bandit", sheet: { maxHp: 8, weapons: [shortsword, club] } },
  { name: "Bandit archer", icon: "hood", sheet: { maxHp: 8, agility: 1, weapons: [shortbow, dagger] } },
  {
    name: "Raider",
    icon: "viking-head",
    sheet: { maxHp: 8, strength: 1, armor: "light", shield: true, weapons: [axe] },
  },
  {
    name: "Raider chief",
    icon: "brutal-helm",
    sheet: {
      maxHp: 13,
      strength: 2,
      agility: 1,
      constitution: 1,
      willpower: 1,
      brawling: 1,
      armor: "light",
      weapons: [sword, axe],
    },
  },
  {
    name: "Guard",
    icon: "pikeman",
    sheet: { maxHp: 10, strength: 1, armor: "light", weapons: [spear, club, crossbow] },
  },
  {
    name: "Knight",
    icon: "black-knight-helm",
    sheet: {
      maxHp: 14,
      strength: 2,
      constitution: 2,
      willpower: 1,
      brawling: 1,
      speed: 25,
      armor: "heavy",
      armorBlunts: ["cutting"],
      weapons: [greatsword, dagger],
    },
  },
  {
    name: "Cultist",
    icon: "cultist",
    sheet: { maxHp: 8, willpower: 2, weapons: [dagger], spells: [SPELLS.emberBolt] },
  },
  {
    name: "Goblin",
    icon: "goblin-head",
    sheet: { maxHp: 8, strength: -1, agility: 2, constitution: -1, weapons: [javelin, dagger] },
  },
  {
    name: "Skeleton",
    icon: "skeleton",
    sheet: {
      maxHp: 8,
      constitution: 2,
      shield: true,
      weapons: [sword],
      resistances: [
        { effect: "resistant", type: "piercing" },
        { effect: "vulnerable", type: "bludgeoning" },
      ],
    },
  },
  {
    name: "Wolf",
    icon: "wolf-head",
    sheet: { maxHp: 8, agility: 2, brawling: 1, speed: 40, weapons: [bite] },
  },
  {
    name: "Bear",
    icon: "bear-head",
    size: 2,
    sheet: {
      maxHp: 15,
      strength: 2,
      constitution: 2,
      brawling: 3,
      speed: 35,
      armor: "light",
      weapons: [claws, bite],
    },
  },
  {
    name: "Ogre",
    icon: "ogre",
    size: 2,
    sheet: {
      maxHp: 15,
      strength: 3,
      agility: -1,
      constitution: 3,
      brawling: 2,
      armor: "light",
      weapons: [greatClub, rock],
    },
  },
  {
    name: "Crag snatcher",
    icon: "harpy",
    gmNotes: "It flies. Have it grapple someone, raise its height, and let go.",
    sheet: { maxHp: 10, strength: 2, agility: 1, brawling: 3, speed: 50, weapons: [claws] },
  },
];
