import type { StockCharacter } from "../../rules/martial/stock";
import { SPELLS } from "./spells";
import { WEAPONS } from "./weapons";

const { bow, dagger, shortsword, staff, sword } = WEAPONS;

export const HEROES: StockCharacter[] = [
  {
    name: "Brannoc",
    icon: "swordman",
    notes: "Fighter. Twelve years a toll-bridge guard, and slow to give ground.",
    gear: "Whetstone\nBedroll\n50 ft of rope\nThree days’ rations",
    sheet: {
      maxHp: 12,
      strength: 1,
      agility: 1,
      constitution: 1,
      brawling: 1,
      armor: "light",
      weapons: [sword],
    },
  },
  {
    name: "Wren",
    icon: "hooded-assassin",
    notes: "Scout. First over the wall, and usually behind you.",
    gear: "Lock picks\nGrappling hook\nChalk\nShuttered lantern",
    sheet: { maxHp: 10, strength: 1, agility: 2, speed: 35, armor: "light", weapons: [shortsword, dagger] },
  },
  {
    name: "Isolde",
    icon: "archer",
    notes: "Archer. A poacher until the warden offered wages.",
    gear: "24 arrows\nSpare bowstring\nSnare wire\nWaterskin",
    sheet: { maxHp: 9, agility: 2, willpower: 1, armor: "light", weapons: [bow, dagger] },
  },
  {
    name: "Odo",
    icon: "wizard-face",
    notes: "Caster. A hedge mage who mends more than he burns.",
    gear: "Book of workings\nBandages\nCandles\nPouch of herbs",
    sheet: {
      maxHp: 8,
      constitution: 1,
      willpower: 2,
      brawling: -1,
      weapons: [staff],
      spells: [SPELLS.emberBolt, SPELLS.knitFlesh],
    },
  },
];
