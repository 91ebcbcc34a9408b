import { describe, expect, test } from "vitest";
import {
  contextFor,
  describeEffects,
  describeFeature,
  describeSteps,
  describeUses,
} from "../engine/features/sentences";
import { blanksOf, sentenceOf, startOf, withSlot } from "../engine/features/sentences/sentence";
import { featureSchema } from "../records/features/feature";
import { library } from "./classic/library";
import { stockFeaturesNamed } from "./classic/library/heroes/stock-features";
import { hero } from "./classic/library/heroes/testing";
import { stockFeatures } from "./classic/library/spells";
import { stage as classic } from "./classic/testing";
import { stage as dynamic } from "./dynamic/testing";
import { stage as martial } from "./martial/testing";

const games = { classic: classic("A r").state, dynamic: dynamic("A r").state, martial: martial("A r").state };
const said = (feature, game = "classic") =>
  describeFeature(games[game], featureSchema.parse({ name: "It", ...feature }));
const onHit = (...steps) => ({ triggers: [{ event: "hits", steps }] });
const trip = {
  kind: "save",
  save: "strength",
  difficulty: "11",
  works: [{ kind: "condition", name: "prone" }],
};

test.each([
  [
    { passives: [{ kind: "figure", figure: "climb", least: "speed" }] },
    "Its climbing speed is at least its speed.",
  ],
  [{ passives: [{ kind: "figure", figure: "speed", add: "speed" }] }, "Its speed grows by its usual speed."],
  [onHit(trip), "When it hits, the target makes a DC 11 Strength save. On a failure it is knocked prone."],
  [
    {
      passives: [
        { kind: "advantage", to: ["attack"], when: [{ kind: "friend-near", of: "target", feet: 5 }] },
      ],
    },
    "It has advantage on attacks if a friend is within 5 ft of the target.",
  ],
  [
    onHit({ kind: "damage", amount: "1d6", type: "fire" }, { kind: "push", feet: -10 }),
    "When it hits, the target takes 1d6 fire damage and is pulled 10 ft.",
  ],
  [
    {
      triggers: [
        {
          event: "turn-start",
          when: [{ kind: "health", of: "self", is: "up" }],
          steps: [{ kind: "heal", amount: "10" }],
        },
      ],
    },
    "When it starts its turn, if it is above 0 HP, it regains 10 HP.",
  ],
  [
    {
      kind: "spell",
      level: 3,
      activity: {
        aim: "burst",
        range: 150,
        size: 20,
        steps: [
          {
            kind: "save",
            save: "dexterity",
            works: [{ kind: "damage", amount: "8d6", type: "fire", half: true }],
          },
        ],
      },
    },
    "As an action, it targets a burst of 20 ft within 150 ft. Each target makes a Dexterity save. " +
      "On a failure it takes 8d6 fire damage, or half on a success. It is a level 3 spell.",
  ],
  [
    onHit({
      kind: "condition",
      name: "Hexed",
      rounds: 1,
      passives: [{ kind: "bonus", to: ["attack", "save"], amount: "-1d4" }],
    }),
    "When it hits, the target is Hexed for 1 round. Meanwhile it has −1d4 to hit and on saves.",
  ],
])("a feature reads as a rulebook would put it: %#", (feature, text) => {
  expect(said(feature)).toBe(text);
});

test("each game has its own words", () => {
  expect(said(onHit({ ...trip, save: "agility" }), "martial")).toContain("makes an Agility save against 11.");
  const passives = [
    { kind: "bonus", to: ["attack"], amount: "-3" },
    { kind: "bonus", to: ["defense"], amount: "-2" },
  ];
  expect(describeEffects(games.martial, { passives })).toBe("−3 to hit, −2 to Defense");
  expect(describeEffects(games.classic, { passives })).toBe("−3 to hit, −2 to AC");
});

test("the card has a few words for each step", () => {
  const steps = [
    { kind: "damage", amount: "2d6", type: "fire" },
    ...trip.works,
    { kind: "heal", on: "self", amount: "3" },
  ];
  expect(describeSteps(games.classic, steps)).toEqual([
    "2d6 fire damage",
    "Knocked prone",
    "The user regains 3 HP",
  ]);
  expect(describeUses({ name: "Breath", uses: { count: 1, refill: "recharge", rechargeOn: 5 } })).toBe(
    "Back on 5–6",
  );
});

test.each([
  [
    "Blessed Healer",
    "involves a spell, involves the healing of another and does not involve a cantrip, and it is hurt",
  ],
  ["Overchannel", "if the action is taken with overchannel"],
  ["Fast Hands", "if the use involves an item"],
])("%s reads as a sentence", (name, clause) => {
  const { sheet } = hero("fighter 20");
  const [feature] = stockFeaturesNamed(name, {
    classes: { cleric: 20, wizard: 20, rogue: 20 },
    sheet,
    edition: "2024",
  });
  expect(describeFeature(games.classic, feature)).toContain(clause);
});

test("no stock foe or spell has a sentence with parts that do not fit", () => {
  const misfits =
    /damage damage|(count|height) of it|(is|is not|involves?) with |cannot by |ft is at most|or item/;
  for (const feature of [...library.foes().flatMap(({ features }) => features), ...stockFeatures()])
    expect(describeFeature(games.classic, feature), feature.name).not.toMatch(misfits);
});

test("every stock spell reads whole", () => {
  for (const spell of stockFeatures())
    expect(describeFeature(games.classic, spell), spell.name).not.toMatch(/[[\]{}]|undefined|\((s|n)\)| {2}/);
});

test("the 2d6 game offers nothing of the others", () => {
  const labels = blanksOf("passive", contextFor(games.martial)).map(({ label }) => label);
  expect(labels).toContain("A bonus or a penalty");
  expect(labels).not.toContain("Advantage");
});

const PLACES = {
  feature: (word) => word,
  passive: (word) => ({ passives: [word] }),
  trigger: (word) => ({ triggers: [word] }),
  activity: (activity) => ({ activity }),
  step: (word) => onHit(word),
  requirement: (word) => onHit({ kind: "kill", when: [word] }),
};

describe.each(Object.keys(games))("in %s", (game) => {
  test.each(Object.keys(PLACES))(
    "every blank %s, with any one clause added, is valid and reads whole",
    (family) => {
      for (const event of ["would-be-hit", "would-fail-save", "before-damage", "would-drop"]) {
        const context = { ...contextFor(games[game]), editing: true, inCondition: true, event };
        for (const { blank } of blanksOf(family, context)) {
          const { clauses } = sentenceOf(family, blank, context);
          for (const word of [
            blank,
            ...clauses.map((clause) => withSlot(blank, clause, startOf(clause, context))),
          ]) {
            expect(said(PLACES[family](word), game)).not.toMatch(/[[\]{}]|undefined|\((s|n)\)| {2}/);
          }
        }
      }
    },
  );
});

const AS_SORCERER = { classes: { sorcerer: 5 }, sheet: hero("sorcerer 5").sheet };

test.each([
  ["Careful Spell", "It spends 1 Sorcery Point."],
  ["Quickened Spell", "It spends 2 Sorcery Points."],
  ["Trip Attack", "It spends 1 Superiority Die."],
  ["Points into a level 1 slot", "it regains 1 spell slot of level 1, even past its usual number."],
  [
    "Slot into points",
    "if it has spent any sorcery points, it regains as many Sorcery Points as the slot’s level.",
  ],
  ["Halfling Luck", "When it would miss, if the die shows at most 1,"],
  ["Reckless Attack", "if it is not Reckless and it has taken no action this turn,"],
  ["Savage Attacks", "if the roll involves a critical hit, melee and a weapon."],
  ["Turn Undead", "On a failure if its challenge is at most 1/2, it dies."],
  ["Turn the Unholy", "only if the target is a fiend or undead."],
  ["Foe Slayer (undead)", "it has not already used Foe Slayer"],
  ["Aura of Protection", "It has +4 on saves"],
])("%s says “%s”", (name, words) => {
  const [feature] = stockFeaturesNamed(name, AS_SORCERER);
  const character = { ...hero("sorcerer 5"), id: "sorcerer", conditions: [] };
  expect(describeFeature(games.classic, feature, character)).toContain(words);
});

test.each([
  [[1], "It has 1 spell slot of level 1 a day."],
  [[0, 0, 2], "It has 2 spell slots of level 3 a day."],
  [[4, 3, 2], "It has 4, 3 and 2 spell slots of levels 1 to 3 a day."],
])("slots of %j read “%s”", (counts, words) => {
  expect(said({ slots: { counts, refill: "day" } })).toBe(words);
});
