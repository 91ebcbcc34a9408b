// What heroes do with the features of their classes.
import { beforeAll, describe, expect, test } from "vitest";
import { classic } from "../../games/classic";
import { casting, teach } from "../../games/classic/library/casting";
import { playing, withOnly } from "../../games/classic/library/heroes/testing";
import { give, SWORD } from "../../games/classic/testing";
import { ActionValueCache } from "../appraisal/action-value-cache";
import { suggest } from "../suggestion";
import { deedsOf, turnPlayed } from "../testing";

beforeAll(() => classic.loadLibrary());

const sheets = { r: { maxHp: 100, weapons: [{ ...SWORD, damage: "2d8+4" }] } };

/** Leaves each of these with so many HP. */
function leftWith(fight, hp, ...tokens) {
  for (const token of tokens)
    fight.run({ type: "damage", tokens: [token], amount: fight.get(token).status.hp - hp });
  return fight;
}

test("a bard inspires a friend who is at blows", () => {
  const fight = playing("A . . B r", "bard 2", { sheets });
  expect(turnPlayed(fight)).toContainEqual(
    expect.objectContaining({ action: "feature:Bardic Inspiration", target: "B" }),
  );
});

test("a barbarian rages before its blows, and not while it has none to strike", () => {
  const barbarian = withOnly("barbarian 1", ["Rage"]);
  const deedsIn = (picture) =>
    deedsOf(playing(picture, barbarian, { sheets: { ...sheets, A: { weapons: [SWORD] } } }));
  expect(deedsIn("A r")[0]).toBe("Rage");
  expect(deedsIn(`A ${". ".repeat(16)}r`)).not.toContain("Rage");
});

describe("a druid", () => {
  const druid = () => playing("A r", "druid 4", { sheets });

  test("keeps to its spells until it is badly hurt, and then takes a beast’s form", () => {
    expect(deedsOf(druid())).not.toContain("Wild Shape");
    expect(deedsOf(leftWith(druid(), 4, "A"))).toContain("Wild Shape");
  });

  test("is judged as the beast while it is one", () => {
    const fight = druid();
    const values = new ActionValueCache(fight.state);
    const castsSpells = () => values.kindOf(fight.get("A")).castsSpells();
    expect(castsSpells()).toBe(true);
    fight.act("A", "feature:Wild Shape");
    expect(castsSpells()).toBe(false);
  });
});

describe("healing for several", () => {
  const PICTURE = "B C A . . . . . r";

  test.each([
    ["Mass Cure Wounds", "Cure Wounds"],
    ["Mass Healing Word", "Healing Word"],
  ])("%s is for two who are down, and %s for one", (several, single) => {
    const choiceFor = (...fallen) =>
      suggest(leftWith(casting(PICTURE, [several, single], { sheets }), 0, ...fallen).state, "A").step.intent;
    expect(choiceFor("B", "C").action).toBe(`feature:${several}`);
    expect(choiceFor("C").action).toBe(`feature:${single}`);
  });

  test("may be an aura", () => {
    expect(deedsOf(leftWith(playing(PICTURE, "cleric 2", { sheets }), 0, "B", "C"))[0]).toBe("Preserve Life");
  });
});

test("Magic Missile is not cast at a Shield that is up", () => {
  const fight = teach(casting("A . . r", ["Magic Missile"], { sheets: { A: { weapons: [] } } }), "r", [
    "Shield",
  ]);
  expect(suggest(fight.state, "A").words).toMatch(/^Magic Missile/);
  const shield = fight.get("r").character.features.at(-1).triggers[0].steps.at(-1);
  const raised = { id: "shield", label: "Shield", expires: "fight-end", passives: shield.passives };
  expect(suggest(give(fight, "r", { conditions: [raised] }).state, "A").words).not.toMatch(/^Magic Missile/);
});

test("a ranger marks its quarry before its two shots", () => {
  const ogre = { r: { maxHp: 200, weapons: [{ ...SWORD, damage: "4d8+4" }] } };
  expect(deedsOf(playing("A . . . . . r", "ranger 5", { sheets: ogre }))[0]).toBe("Hunter's Mark");
});

test("a friend whom a foe controls is left alone while that foe is up", () => {
  const fight = playing("B A . . . r", "wizard 5", { sheets: { ...sheets, B: { hp: 2 } } });
  give(fight, "B", { conditions: [{ id: "charmed", label: "Charmed", expires: "rest", side: "foes" }] });
  const { step, plan } = suggest(fight.state, "A");
  expect([step.about, (plan.parts ?? []).filter(({ target }) => target.id === "B")]).toEqual(["r", []]);
});
