import { expect, test } from "vitest";
import { sum } from "../../../engine/dice/dice";
import { describeCondition } from "../core/condition-list";
import { attacksMade } from "../core/multiple-attacks";
import { BOW, SWORD, stage } from "../testing";
import { techniqueBook } from "./book";

const SHIELDED = { armor: [{ name: "Shield", kind: "shield", bonus: 2 }] };
const RESISTANT = { resistances: ["slashing", "piercing"].map((type) => ({ type, amount: 3 })) };
const LOW_WALL = [{ kind: "low", from: { x: 3, y: -2 }, to: { x: 3, y: 3 } }];

const ALONE = { picture: "A r" };
const BESIDE = { picture: "A r\n. s" };
const AT_TEN_FEET = { picture: "A . r" };
const FAR = { picture: `A ${". ".repeat(29)}r` };

/**
 * The scene for each technique, and all in which its hit differs from a plain one. The d20 shows 16 and
 * every other die 4, so a plain hit does 4 damage and every save fails.
 */
const SHOWINGS = {
  "Called shot: arm": [ALONE, { bonus: 8, foe: "dropped: sword" }],
  "Called shot: gut": [ALONE, { bonus: 8, foe: "persistent bleed (1d6)" }],
  "Called shot: vitals": [ALONE, { bonus: 5, damage: 14 }],
  Cleave: [BESIDE, { bonus: 8, otherDamage: 4 }],
  "Split shield": [
    { ...ALONE, r: SHIELDED },
    { attacks: 2, ac: 18, foe: "shield raised, unguarded" },
  ],
  "Headsman’s stroke": [ALONE, { self: "off-guard", attacks: 2, damage: 8, foe: "persistent bleed (1d6)" }],
  "High arc": [
    { picture: "A . . r", barriers: LOW_WALL },
    { bonus: 8, ac: 18, arcs: true },
  ],
  "Pinning shot": [AT_TEN_FEET, { damage: 2, foe: "immobilized" }],
  "Piercing shot": [
    { picture: "A . r s", r: RESISTANT },
    { bonus: 8, damage: 4, otherDamage: 4 },
  ],
  Haymaker: [ALONE, { damage: 8, self: "off-guard" }],
  Clinch: [ALONE, { damage: 2, foe: "grabbed" }],
  Throw: [ALONE, { attacks: 2, foeAt: 3, foe: "prone" }],
  "Ring the bell": [ALONE, { bonus: 8, foe: "silenced, deafened" }],
  Wind: [ALONE, { damage: 2, foe: "winded" }],
  "Knockout blow": [ALONE, { bonus: 6, foe: "stunned 2" }],
  "Wrap around": [
    { ...ALONE, r: SHIELDED },
    { damage: 2, ac: 18 },
  ],
  "Snare the legs": [ALONE, { damage: 2, foe: "prone" }],
  Whirl: [BESIDE, { self: "off-guard", damage: 6, otherDamage: 6 }],
  "Drive back": [ALONE, { bonus: 8, foeAt: 2, feetLeft: 55 }],
  "Dent armor": [ALONE, { damage: 2, foe: "hobbled" }],
  Thunderclap: [ALONE, { self: "off-guard", attacks: 2, foeAt: 4, foe: "prone" }],
  "Cut and run": [ALONE, { damage: 2, feetLeft: 60 }],
  "Slash the brow": [ALONE, { damage: 2, foe: "dazzled" }],
  "Open a vein": [ALONE, { self: "off-guard", bonus: 8, foe: "persistent bleed (2d6)" }],
  "Find the gap": [
    { ...ALONE, r: RESISTANT },
    { bonus: 9, damage: 4 },
  ],
  "Hook and wrench": [ALONE, { bonus: 8, foeRow: 1 }],
  "Drive it home": [ALONE, { bonus: 7, self: "off-guard", attacks: 2, damage: 14 }],
  "Hook in": [
    { ...AT_TEN_FEET, reach: 10 },
    { damage: 2, foeAt: 1, foe: "off-guard" },
  ],
  "Hold at bay": [ALONE, { damage: 2, foeAt: 3 }],
  "Reaping arc": [BESIDE, { attacks: 2, otherDamage: 4, foe: "prone" }],
  Barge: [ALONE, { self: "off-guard", foeAt: 3, feetLeft: 60 }],
  "Blind side": [ALONE, { bonus: 12, damage: 0, foe: "goaded, off-guard" }],
  Flatten: [ALONE, { bonus: 8, foeAt: 2, foe: "prone" }],
  "Long cast": [FAR, { attacks: 2, bonus: 10 }],
  Ricochet: [{ picture: "A . r\n. . s" }, { damage: 2, otherDamage: 2 }],
  "Giant’s bane": [AT_TEN_FEET, { bonus: 6, damage: 8, foeAt: 3, foe: "prone" }],
  "Long thrust": [AT_TEN_FEET, { self: "off-guard", inReach: true }],
  "Jab and withdraw": [ALONE, { bonus: 9, feetLeft: 55 }],
  Impale: [{ picture: "A r s" }, { attacks: 2, otherDamage: 4, foe: "immobilized" }],
  Remise: [{ ...ALONE, missed: true }, { bonus: 10 }],
  "Feinting cut": [ALONE, { damage: 2, foe: "off-guard", feetLeft: 55 }],
  Flèche: [AT_TEN_FEET, { self: "off-guard", inReach: true, bonus: 11, feetLeft: 60 }],
};

function stageFor(group, { picture, barriers, r, reach, missed }) {
  const weapon = { ...(group === "bow" || group === "sling" ? BOW : SWORD), group, ...(reach && { reach }) };
  const A = { weapons: [weapon], weaponRanks: { [group]: "master" } };
  const fight = stage(picture, { rules: ["weapon-techniques"], barriers, sheets: { A, r } }).turnOf("r");
  if (r === SHIELDED) fight.act("r", "raise-shield");
  fight.turnOf("A");
  return missed ? fight.attack("A", "r", { dice: [2] }) : fight;
}

function hitWith(technique, fight) {
  const choices = { technique, weapon: "0" };
  const { check, objection, missile } = fight.preview("A", "r", { choices });
  fight.attack("A", "r", { choices, dice: [16], otherDice: 4, force: true });
  const visible = (letter) =>
    fight
      .get(letter)
      .character.conditions.filter(({ icon }) => icon)
      .map(describeCondition)
      .join(", ");
  const others = [...fight.state.tokens.keys()].filter((letter) => letter !== "r");
  return {
    bonus: check.bonus,
    ac: check.difficulty,
    inReach: objection === undefined,
    arcs: missile?.arc,
    damage: 30 - fight.get("r").status.hp,
    otherDamage: sum(others.map((letter) => 30 - fight.get(letter).status.hp)),
    foe: visible("r"),
    foeAt: fight.get("r").token.at.x,
    foeRow: fight.get("r").token.at.y,
    self: visible("A"),
    attacks: attacksMade(fight.get("A")),
    feetLeft: fight.state.game.movementLeft(fight.state, fight.get("A")),
  };
}

test.each(techniqueBook.standard())("$name has its effect, and no other", ({ name, group }) => {
  const [scene, difference] = SHOWINGS[name];
  const hit = (technique) => hitWith(technique, stageFor(group === "universal" ? "sword" : group, scene));
  const [plain, special] = [hit(""), hit(name)];
  const changed = Object.entries(special).filter(([what, value]) => value !== plain[what]);
  expect(Object.fromEntries(changed)).toEqual(difference);
});
