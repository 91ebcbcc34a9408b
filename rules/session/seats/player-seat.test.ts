import { describe, expect, test } from "vitest";
import { combatantOf } from "../../engine/core/combatant";
import { stage as classicStage } from "../../games/classic/testing";
import { stage } from "../../games/martial/testing";
import { TestTable } from "./testing";

const wall = (x, door?) => ({
  kind: door ? "door" : "wall",
  from: { x, y: 0 },
  to: { x, y: door ? 1 : 30 },
  door,
});

function tableAt(picture, options = {}, turn = "A") {
  const fight = stage(picture, options);
  return new TestTable((turn ? fight.turnOf(turn) : fight).state);
}

const labels = ({ session }) => session.log().map(({ label }) => label);
const hide = (table, token) =>
  table.run({ type: "editTokens", tokens: [token], changes: { presence: "hidden" } });

describe("a player's turn", () => {
  test("a tap on a foe and one on the button make an attack, once", () => {
    const table = tableAt("A r B", { rules: ["flanking"] });
    const phone = table.join(["A"]).tap(1);
    expect(phone.view.card).toMatchObject({ title: "Attack: r", button: "Roll 2d6+2" });
    expect(phone.view.card.lines[0]).toEqual({ text: "Flanking +1", tone: "good" });
    expect(phone.seat.gestures.aim).toMatchObject({ actor: "A", target: "r" });

    const confirm = { type: "confirm", id: phone.view.card.id };
    phone.say(confirm);
    phone.say(confirm);
    expect(labels(table)).toEqual(["Attack by A"]);
    expect(phone.view.news[0]).toMatch(/^A (hits|misses)/);
    expect(phone.tap(1).view.card).toMatchObject({ objection: "A has no action left." });
  });

  test("a move shows its path and what it gains or risks before it is made", () => {
    const table = new TestTable(classicStage("A r\n. .\n. .").turnOf("A").state);
    const phone = table.join(["A"]).tap(0, 2);
    expect(phone.view.card).toMatchObject({
      title: "Move 10 ft",
      lines: [{ text: "r may strike", tone: "bad" }],
    });
    expect(phone.view.card.marks.path).toHaveLength(3);
    expect(phone.tap(0, 9).view.card.objection).toBe("That is 45 ft, and you have 30 ft left.");
    expect(labels(table)).toEqual([]);
  });

  test("a second tap on End turn does not end the turn of the player's other hero", () => {
    const table = tableAt("A B r");
    const phone = table.join(["A", "B"]);
    const end = { type: "next", id: phone.view.turn.next.id };
    phone.say(end);
    phone.say(end);
    expect(labels(table)).toEqual(["Next turn"]);
    expect(phone.view).toMatchObject({ sheet: { name: "B" }, turn: { title: "Your turn" } });
  });

  test("nothing can be done on another's turn", () => {
    const table = tableAt("A r B");
    const phone = table.join(["B"]);
    expect(phone.view.turn).toMatchObject({ title: "A is up", next: undefined });
    phone.tap(1).confirm();
    phone.tap(4).confirm();
    phone.next();
    expect(labels(table)).toEqual([]);
  });

  test("out of a fight a hero walks freely, but not through a wall", () => {
    const table = tableAt("A", { barriers: [wall(20)] }, "");
    const phone = table.join(["A"]);
    phone.tap(21).confirm();
    expect(phone.view.card.objection).toBe("You know of no way to there.");
    phone.tap(19).confirm();
    expect(combatantOf(table.state, "A").token.at).toEqual({ x: 19, y: 0 });
  });

  test("on the party's shared turn each declares, the last can lock them in, and the card opens as declared", () => {
    const table = tableAt("A r B", { rules: ["side-based-turns"] }, "");
    const [a, b] = [table.join(["A"]), table.join(["B"])];
    table.run({ type: "startFight" });
    while (!a.view.turn.isYours) table.run({ type: "nextTurn" });
    a.tap(1).confirm();
    expect(a.view.turn).toMatchObject({ title: "Declared", detail: "Attack: r", next: undefined });
    b.tap(1).confirm();
    b.next();
    expect(a.view.card).toMatchObject({ title: "Attack: r", choices: [] });
    a.confirm();
    expect(labels(table).slice(-2)).toEqual(["Lock the declarations", "Attack by A"]);
  });
});

describe("features", () => {
  const CASTER = [
    { name: "Spellcasting", slots: { counts: [2], refill: "day" } },
    {
      name: "Hearten",
      kind: "spell",
      level: 1,
      activity: {
        aim: "ally",
        range: 30,
        targets: 2,
        steps: [{ kind: "condition", name: "Heartened", rounds: 3 }],
      },
    },
    {
      name: "Flare",
      kind: "spell",
      activity: { aim: "burst", range: 60, size: 5, steps: [{ kind: "damage", amount: "1" }] },
    },
    {
      name: "Ward",
      kind: "spell",
      level: 1,
      triggers: [
        { event: "would-be-hit", cost: "reaction", steps: [{ kind: "raise-defense", amount: "30" }] },
      ],
    },
  ];
  function caster(picture, turn = "A") {
    const table = new TestTable(
      classicStage(picture)
        .run({ type: "editCharacter", character: "A", changes: { features: CASTER } })
        .turnOf(turn).state,
    );
    return { table, phone: table.join(["A"]) };
  }

  test("the player picks whom a spell takes, and the sheet counts the slot", () => {
    const { table, phone } = caster("A B C D");
    phone.say({ type: "pick", action: "feature:Hearten" });
    phone.tap(1).tap(3).confirm();
    const heartened = [..."ABCD"].filter((id) =>
      combatantOf(table.state, id).character.conditions.some(({ label }) => label === "Heartened"),
    );
    expect(heartened).toEqual(["B", "D"]);
    expect(phone.view.sheet.pools).toEqual([{ label: "Level 1 slots", left: 1, most: 2 }]);
    expect(phone.view.sheet.features.at(-1)).toMatchObject({
      name: "Ward",
      heading: "Level 1 spells",
      description: expect.stringContaining("30"),
    });
  });

  test("a template warns of friends, spares nobody, and catches a hidden foe without a word", () => {
    const { table, phone } = caster("A . . B r\n. . . . s");
    hide(table, "s");
    phone.say({ type: "pick", action: "feature:Flare" });
    phone.say({ type: "tap", at: { x: 4.1, y: 1.1 } });
    expect(phone.view.card).toMatchObject({
      picks: undefined,
      lines: [{ text: "Harms your own side: B", tone: "bad" }, { text: "Catches r" }, { text: "1 damage" }],
    });
    phone.confirm();
    const { hp, maxHp } = combatantOf(table.state, "s").status;
    expect([maxHp - hp, phone.view.news.join()]).toEqual([1, expect.not.stringMatching(/\bs\b/)]);
  });

  test("a reaction is its player's to take, on a foe's turn", () => {
    const { table, phone } = caster("A r", "r");
    table.session.submit({
      command: { type: "act", actor: "r", action: "attack", target: "A", typedDice: true },
      answers: [{ faces: [19] }],
    });
    expect(phone.view.question).toMatchObject({ prompt: "A would be hit. Does A use Ward?" });
    phone.answer({ option: 0 });
    expect(phone.view.sheet.hp).toBe(phone.view.sheet.maxHp);
  });
});

describe("the GM's nod", () => {
  test("is waited for when the GM wants it, and lapses if the player changes their mind", () => {
    const table = tableAt("A r");
    table.table.waitsForGm = true;
    const phone = table.join(["A"]);
    phone.tap(0, 1).confirm();
    const { id } = phone.seat.request;
    phone.tap(1).confirm();
    phone.seat.settle(id, true);
    expect(labels(table)).toEqual([]);
    expect(phone.seat.request.text).toBe("A: Attack on r (Sword)");
    expect(phone.view.card.isWaiting).toBe(true);
    phone.seat.settle(phone.seat.request.id, true);
    expect(labels(table)).toEqual(["Attack by A"]);
  });

  test("is always needed for a stunt, and for an attack that would start a fight", () => {
    const inFight = tableAt("A r").join(["A"]);
    inFight.say({ type: "pick", action: inFight.view.actions.find(({ group }) => group === "Stunts").id });
    inFight.tap(1).confirm();
    const atPeace = tableAt("A r", {}, "").join(["A"]);
    atPeace.tap(1).confirm();
    expect([inFight, atPeace].map(({ view }) => view.card.isWaiting)).toEqual([true, true]);
  });

  test("a refusal that would give a hidden foe away goes to the GM alone", () => {
    const table = tableAt("A r");
    hide(table, "r");
    const phone = table.join(["A"]).tap(1);
    expect(phone.confirm()).toBeUndefined();
    expect(phone.view.card).toMatchObject({ title: "Move 5 ft", objection: undefined, isWaiting: true });
    expect(phone.seat.request.refusal.reason).toBe("Something that the players cannot see is in A’s way.");
  });

  test.each([
    ["A . r . .", 1],
    ["A . . . r", 3],
    ["A . B r .", 1],
  ])("in %s, a hero stops at the last free place before a hidden foe", (picture, x) => {
    const table = tableAt(picture);
    hide(table, "r");
    const phone = table.join(["A"]).tap(4);
    phone.confirm();
    expect(combatantOf(table.state, "A").token).toMatchObject({ at: { x, y: 0 }, spent: { feet: 5 * x } });
    expect(phone.view.news).toContain("A can go no farther");
  });

  test("a hero walks to a door that was shut unseen, and not round by another way", () => {
    const line = (kind, x, y, toY, door?) => ({ kind, from: { x, y }, to: { x, y: toY }, door });
    const barriers = [line("wall", 2, 0, 3), line("door", 4, 0, 1, "open"), line("wall", 4, 1, 4)];
    const table = new TestTable(stage(". . . A", { barriers }).run({ type: "setFog", mode: "sight" }).state);
    for (const [x, y] of [
      [5, 0],
      [5, 5],
      [1, 0],
    ])
      table.run({ type: "move", token: "A", to: { x, y } });
    const { id } = [...table.state.barriers.values()].find(({ kind }) => kind === "door");
    table.run({ type: "swingDoor", door: id });
    const phone = table.join(["A"]).tap(4);
    const shown = phone.view.card.marks.path;
    phone.confirm();
    expect(combatantOf(table.state, "A").token.at).toEqual(shown.at(-2));
  });

  test("a door beside the hero opens, unless it is locked, and a secret one is not offered", () => {
    const tryDoor = (door) => {
      const table = tableAt("A", { barriers: [wall(1, door)] }, "");
      const phone = table.join(["A"]);
      phone.say({ type: "pick", action: "door" });
      phone.confirm();
      return labels(table)[0] ?? phone.seat.request?.refusal.reason;
    };
    expect(["closed", "locked", "secret"].map(tryDoor)).toEqual([
      "Open a door",
      "This door is locked.",
      undefined,
    ]);
  });
});

describe("questions", () => {
  const groupCheck = {
    type: "act",
    actor: "A",
    action: "check",
    group: ["B", "C"],
    choices: { difficulty: "11" },
  };

  test("each player of a group answers their own, in any order, and a repeated answer does nothing", () => {
    const table = tableAt("A B C r");
    const [a, b, c] = ["A", "B", "C"].map((hero) => table.join([hero], { ownDice: hero !== "C" }));
    table.run(groupCheck);
    expect(c.view.question).toBeNull();
    expect(a.view.question).toMatchObject({ prompt: "A: Strength +1", dice: "2d6" });

    const [askedOfA, fromB] = [a.view.question.id, { type: "answer", id: b.view.question.id, typed: "3" }];
    b.say(fromB);
    b.say(fromB);
    c.say(fromB);
    expect([a.view.question.id, b.view.question]).toEqual([askedOfA, null]);
    expect(a.answer({ typed: "13" })).toMatch(/2 to 12/);
    a.answer({ typed: "12" });
    const rolls = table.session.log()[0].events.flatMap(({ rolls = [] }) => rolls);
    expect(rolls.slice(0, 2).map(({ total }) => total)).toEqual([12, 3]);
  });

  test("the GM can answer for anyone, and an answer of the GM's that a player has overtaken does nothing", () => {
    const table = tableAt("A B C r");
    const [a, b] = ["A", "B"].map((hero) => table.join([hero], { ownDice: true }));
    table.run(groupCheck);
    const { id } = table.session.pending;
    a.answer();
    expect(table.session.answer({ total: 7 }, { id }).kind).toBe("refused");
    expect(table.session.answer({ total: 7 }, { id: table.session.pending.id }).kind).toBe("done");
    expect(b.view.question).toBeNull();
  });

  test("a secret check is not put to the player", () => {
    const table = tableAt("A B C r");
    const phone = table.join(["A"], { ownDice: true });
    table.run({ ...groupCheck, choices: { secret: "yes" } });
    expect(phone.view.question).toBeNull();
  });

  test("a total that the sheet cannot make is not taken from a phone", () => {
    const table = new TestTable(classicStage("A r").turnOf("A").state);
    const phone = table.join(["A"], { ownDice: true });
    phone.tap(1).confirm();
    expect(phone.view.question).toMatchObject({ dice: "1d20+5", hint: "Your total, with the +5" });
    expect(phone.answer({ typed: "26" })).toBe("1d20+5 cannot make 26.");
    phone.answer({ typed: "24" });
    expect(phone.view.question.dice).toBe("1d8+3");
  });
});

test("of a blow that falls on many, a phone tells what it did to its own hero", () => {
  const table = tableAt("r A s t u v");
  const phone = table.join(["A"]);
  table.run({ type: "damage", tokens: [..."rAstuv"], amount: 1 });
  expect(phone.view.news).toEqual(["A takes 1 damage"]);
});
