import { describe, expect, test } from "vitest";
import { executeAll } from "../../../../rules/commands/execute";
import { stage as classic, give } from "../../../../rules/games/classic/testing";
import { stage } from "../../../../rules/games/martial/testing";
import { campaignOf } from "../../../../rules/records/lookup";
import { arm, cycleTarget, pickPlace, pickTarget, settleAim } from "./picking";
import { carryOut } from "./sending";
import { cardOn } from "./testing";
import { withTypedDice } from "./typed-dice";

const RULES = ["flanking", "hit-locations", "all-out-defense"];
const skirmish = () => cardOn(stage("A r B . s", { rules: RULES }).turnOf("A").state);

test("pointing at a foe previews the attack, and picking it makes the card ready to roll", () => {
  const { card, pointed } = skirmish();
  pointed.value = "B";
  expect(card.proposal.value).toBeUndefined();
  pointed.value = "r";
  expect([card.proposal.value.target.id, card.isReady.value, card.rolls.value]).toEqual(["r", false, []]);
  pickTarget(card, "r");
  pointed.value = "s";
  expect(card.proposal.value.target.id).toBe("r");
  expect(card.rolls.value).toMatchObject([{ dice: { count: 2, sides: 6 }, side: "party" }]);
});

test("another target drops the overrides and keeps the choices", () => {
  const { card } = skirmish();
  cycleTarget(card, 1);
  card.amend({ switches: { flanking: false }, choices: { location: "head" } });
  cycleTarget(card, 1);
  expect(card.intent.value).toMatchObject({ target: "s", choices: { location: "head" } });
  expect(card.intent.value.switches).toEqual({});
});

test("a typed total is the roll, and does not change who rolls real dice", async () => {
  const { card, sent, state } = skirmish();
  pickTarget(card, "r");
  await carryOut(card, [{ total: 3 }]);
  expect(sent[0].outcome.events[0]).toMatchObject({ result: "miss", rolls: [{ total: 3 }] });
  expect(campaignOf(state.value).typedDice).toEqual([]);
  expect(card.isReady.value).toBe(false);
});

test("a second Enter does not send the action twice", async () => {
  const { card, sent } = skirmish();
  pickTarget(card, "r");
  await Promise.all([carryOut(card, [{ total: 3 }]), carryOut(card, [{ total: 3 }])]);
  expect(sent).toHaveLength(1);
});

test("a stance is taken at once, unless the rules object", async () => {
  const { card, sent, selected } = skirmish();
  selected.value = "B";
  arm(card, "defend");
  expect([sent.length, card.proposal.value.objection]).toEqual([0, "It is not B’s turn."]);
  selected.value = "A";
  arm(card, "defend");
  expect(sent).toMatchObject([{ command: { action: "defend", actor: "A" }, force: false }]);
});

test("only the sides that typed a die are answered for", () => {
  const rolls = ["foes", "party", "party"].map((side) => ({ side }));
  expect(withTypedDice(rolls, [{ appRolls: true }, { appRolls: true }, { total: 9 }])).toEqual({
    typedDice: { foes: false, party: true },
    given: [{ appRolls: true }, { total: 9 }],
  });
});

describe("side by side", () => {
  async function declared() {
    const fight = stage("A r\nB s", { rules: ["side-based-turns", "hit-locations"] });
    const table = cardOn(fight.run({ type: "startFight" }, { dice: [6, 1] }).state);
    const { card, state } = table;
    pickTarget(card, "r");
    card.amend({ choices: { location: "head" } });
    await carryOut(card);
    pickTarget(card, "s");
    await carryOut(card);
    state.value = executeAll(state.value, { type: "lockDeclarations" });
    return table;
  }

  test("a click on the next hero chooses him", async () => {
    const { card, get } = await declared();
    expect(card.intent.value).toMatchObject({ actor: "B", target: "s" });
    expect(card.wouldTarget(get("A"))).toBe(false);
  });

  test("a declared called shot comes back on the card, locked", async () => {
    const { card, selected } = await declared();
    selected.value = "A";
    expect(card.intent.value).toMatchObject({ actor: "A", target: "r", choices: { location: "head" } });
    expect([card.isLocked.value, card.proposal.value.objection]).toEqual([true, undefined]);
  });
});

describe("features", () => {
  const POTION = {
    name: "Potion",
    kind: "item",
    activity: { aim: "ally", steps: [{ kind: "heal", amount: "2" }] },
  };
  const BURST = {
    name: "Burst",
    activity: {
      aim: "burst",
      range: 60,
      size: 5,
      steps: [{ kind: "save", works: [{ kind: "condition", name: "Prone" }] }],
    },
  };
  const WALL = { ...BURST, name: "Wall", activity: { ...BURST.activity, aim: "wall", size: 20 } };
  const SPIT = {
    name: "Spit",
    activity: {
      aim: "foe",
      range: 10,
      steps: [{ kind: "attack", works: [{ kind: "damage", amount: "1d6" }] }],
    },
  };

  function caster(picture: string, sheet = {}) {
    const table = stage(picture, { sheets: { A: sheet } });
    table.run({
      type: "editCharacter",
      character: table.get("A").character.id,
      changes: { features: [POTION, BURST, SPIT, WALL] },
    });
    return cardOn(table.turnOf("A").state);
  }

  test("a potion is for its user until a friend is picked", () => {
    const { card, get } = caster("A B r");
    arm(card, "feature:Potion");
    expect([card.isReady.value, card.target.value.id, card.wouldTarget(get("B"))]).toEqual([true, "A", true]);
  });

  test("a feature starts on the only foe that it reaches, and on none of two", () => {
    const targets = ["A r . . s", "A r s"].map((picture) => {
      const { card } = caster(picture);
      arm(card, "feature:Spit");
      return card.target.value?.id;
    });
    expect(targets).toEqual(["r", undefined]);
  });

  test("a click on a foe proposes a feature only for a creature with no weapon", () => {
    expect(caster("A r").card.action.value.id).toBe("attack");
    expect(caster("A r", { weapons: [] }).card.action.value.id).toBe("feature:Spit");
  });

  test("a template follows the pointer until it is laid down", () => {
    const { card, pointer } = caster("A . r s . t");
    const caught = () => card.proposal.value.parts.map(({ target }) => target.id);
    arm(card, "feature:Burst");
    pointer.value = { x: 2.9, y: 0.9 };
    const first = card.proposal.value;
    expect([caught(), card.isReady.value]).toEqual([["r", "s"], false]);
    pointer.value = { x: 2.8, y: 0.8 };
    expect(card.proposal.value).toBe(first);
    pickPlace(card, { x: 5.1, y: 0.9 });
    pointer.value = { x: 1, y: 1 };
    expect([caught(), card.rolls.value.length]).toEqual([["t"], 1]);
  });

  test("a wall starts at the first click, turns with the pointer, and is laid by the second", () => {
    const { card, pointer } = caster("A . r s . t");
    const caught = () => card.proposal.value.parts.map(({ target }) => target.id);
    arm(card, "feature:Wall");
    pickPlace(card, { x: 5.5, y: 0.5 });
    pointer.value = { x: 5.5, y: 3.5 };
    expect([caught(), card.isReady.value]).toEqual([["t"], false]);
    pickPlace(card, { x: 1.5, y: 0.5 });
    expect([caught(), card.isReady.value]).toEqual([["r", "s", "t"], true]);
  });

  test("the keys alone can aim a template", () => {
    const { card } = caster("A . . r . . . t");
    arm(card, "feature:Burst");
    settleAim(card);
    cycleTarget(card, 1);
    expect(card.proposal.value.parts.map(({ target }) => target.id)).toEqual(["t"]);
  });
});

test("the later attacks of an action need no click: they go at the same foe, or at the one pointed at", async () => {
  const sheets = { A: { maxHp: 200 }, B: { maxHp: 200 }, r: { multiattack: 3 } };
  const { card, pointed, sent } = cardOn(classic("A r B", { sheets }).turnOf("r").state);
  expect(card.nextVictim.value).toBeUndefined();
  pickTarget(card, "B");
  await carryOut(card);
  await carryOut(card);
  pointed.value = "A";
  await carryOut(card);
  expect(sent.map(({ command }) => command.target)).toEqual(["B", "B", "A"]);
  expect(card.nextVictim.value).toBeUndefined();
});

test("the dice of a later attack can be typed without a click", async () => {
  const sheets = { r: { maxHp: 200 }, A: { multiattack: 2 } };
  const { card, sent } = cardOn(classic("A r", { sheets }).turnOf("A").state);
  pickTarget(card, "r");
  await carryOut(card);
  expect(card.rolls.value).toMatchObject([{ dice: { count: 1, sides: 20 } }]);
  await carryOut(card, [{ faces: [1] }]);
  expect(JSON.stringify(sent[1].outcome.events)).toContain("a natural 1");
});

test.each([
  ["beside it", "A . . .\n. . r .\n. . . .", ["A"]],
  ["most together", ". . . . . . B\nA . r . . . C\n. . . . . . .", ["B", "C"]],
])("Enter lays a huge creature’s cone on the foes who are %s", (_, picture, caught) => {
  const activity = { aim: "cone", size: 30, steps: [{ kind: "damage", amount: "1" }] };
  const fight = give(classic(picture, { sizes: { r: 3 } }), "r", {
    features: [{ name: "Breath", activity }],
  });
  const { card } = cardOn(fight.turnOf("r").state);
  arm(card, "feature:Breath");
  settleAim(card);
  expect(card.proposal.value.parts.map(({ target }) => target.id)).toEqual(caught);
});
