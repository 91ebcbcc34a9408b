import { armedWith, damage, EVERYTHING, stage } from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { dragOnMap, onScreen, tokenAt } from "./support/map";
import { tvOf } from "./support/tv";

const DOOR = { kind: "door", from: { x: 6, y: 3 }, to: { x: 6, y: 4 } } as const;

/** A fighter on a raider's flank, with an archer behind them and a second raider beyond. */
function skirmish(up: string) {
  const picture = `
    . . . . . . . . .
    C . . A r B . . s`;
  const sheets = { A: armedWith("sword", "dagger"), C: armedWith("shortbow"), r: { maxHp: 40 } };
  return stage(picture, { rules: EVERYTHING, barriers: [DOOR], sheets }).turnOf(up);
}

test("the card's tasks keep within their inputs", async ({ launch }) => {
  const riposte = await launch({ state: skirmish("A").state });
  const gm = new Hands(riposte);

  await test.step("see the flank and the odds: 0", async () => {
    await gm.pointAt("r");
    await expect(gm.card.getByRole("checkbox", { name: /Flanking/ })).toBeChecked();
    await expect(gm.card.getByRole("region", { name: "Odds" })).toContainText("58% to hit");
  });

  await test.step("an attack that the app rolls: 2", async () => {
    await gm.clickToken("r");
    await gm.press("Enter");
    await gm.settleQuestions();
    await expect(gm.log).toContainText(/A (hits|misses|critically hits) r/);
  });

  await test.step("undo: 1", async () => {
    await gm.click(gm.button(/^Undo/));
    await expect(gm.log).toContainText("Nothing has happened yet");
  });

  await test.step("overrule a modifier: 1", async () => {
    await gm.clickToken("r");
    await gm.click(gm.card.getByRole("checkbox", { name: /Flanking/ }));
    await expect(gm.card).toContainText("Needs 8");
  });

  await test.step("a called shot, with its odds beside the others: 2", async () => {
    await gm.click("Location: Body");
    await expect(gm.button(/^Head/)).toContainText("8% hit");
    await gm.click(gm.button(/^Head/));
    await expect(gm.card).toContainText("Needs 11");
  });

  await test.step("a change of weapon: 2", async () => {
    await gm.click("Weapon: Sword");
    await gm.click(gm.button(/^Dagger/).first());
    await expect(gm.button("Weapon: Dagger")).toBeVisible();
    await gm.press("Escape");
  });

  await test.step("a hit with real dice: 3", async () => {
    await gm.clickToken("r");
    await gm.enter("4 5");
    await gm.enter("2");
    expect((await gm.who("r")).status.hp).toBe(37);
  });

  await test.step("damage, and healing: 2 each", async () => {
    await gm.press("d");
    await gm.enter("7");
    expect((await gm.who("r")).status.hp).toBe(30);
    await gm.press("h");
    await gm.enter("4");
    expect((await gm.who("r")).status.hp).toBe(34);
  });
});

test("the map's tasks take one input each", async ({ launch }) => {
  const riposte = await launch({ state: skirmish("C").state, args: ["--tv"] });
  const tv = await tvOf(riposte);
  const gm = new Hands(riposte);

  await test.step("move", async () => {
    await gm.drag("C", { x: 1, y: 1 });
    expect((await gm.who("C")).token.at).toEqual({ x: 1, y: 1 });
  });

  await test.step("turn", async () => {
    await gm.press("e");
    expect((await gm.who("C")).token.facing).toEqual({ x: 1, y: 1 });
  });

  await test.step("open a door", async () => {
    const { x, y } = await onScreen(riposte.page, { x: 6, y: 3.5 });
    await riposte.page.mouse.click(x, y);
    await expect.poll(async () => [...(await riposte.state()).barriers.values()][0].door).toBe("open");
  });

  await test.step("pick a stray's victim", async () => {
    await gm.clickToken("r");
    await gm.enter("3");
    await gm.clickToken("s");
    await gm.settleQuestions();
    await expect(gm.log).toContainText("A stray shot hits s.");
  });

  await test.step("next turn", async () => {
    await gm.press("n");
    expect((await gm.fight()).up).toEqual(["A"]);
  });

  await test.step("a stance", async () => {
    await gm.click("All-out defense");
    expect((await gm.who("A")).character.conditions.map(({ rule }) => rule)).toContain("all-out-defense");
  });

  await test.step("black out the TV", async () => {
    await gm.press("b");
    await expect(tv.locator(".curtain")).toBeVisible();
  });
});

test("an ordinary foe's whole turn takes four inputs, and one for a follow-up", async ({ launch }) => {
  const riposte = await launch({
    state: stage("r . . . A", { rules: EVERYTHING, sheets: { A: { maxHp: 40 } } }).turnOf("r").state,
  });
  const gm = new Hands(riposte);
  const inputs = await gm.count(async () => {
    await gm.drag("r", { x: 3, y: 0 });
    await gm.clickToken("A");
    await gm.press("Enter");
    await gm.settleQuestions();
    await gm.press("n");
  });
  expect(inputs).toBeLessThanOrEqual(5);
  await expect(gm.log).toContainText(/r (hits|misses) A/);
  expect((await gm.fight()).up).toEqual(["A"]);
});

test("resting the party takes two inputs", async ({ launch }) => {
  const riposte = await launch({ state: stage("A").run(damage("A", 5)).state });
  const gm = new Hands(riposte);
  await gm.click("Rest");
  await gm.enter("3");
  await expect.poll(async () => (await gm.who("A")).status.hp).toBe(10);
});

test("a turn can be played from the keyboard alone", async ({ launch }) => {
  const riposte = await launch({ state: stage("A . . r", { rules: EVERYTHING }).turnOf("A").state });
  const gm = new Hands(riposte);
  await tokenAt(riposte, "A");
  for (const key of ["ArrowRight", "ArrowRight"]) await gm.press(key);
  await expect(gm.rulings).toContainText("10 of 30 ft");
  for (const key of ["Enter", "]"]) await gm.press(key);
  await gm.enter("3");
  await gm.press("n");
  await expect(gm.log).toContainText("A misses r");
  expect((await gm.fight()).up).toEqual(["r"]);
});

test("a move too far is explained and can be forced; Escape or an undo ends a drag", async ({ launch }) => {
  const riposte = await launch({ state: stage("A . . r").turnOf("A").state });
  const gm = new Hands(riposte);
  const where = async () => (await gm.who("A")).token.at;

  await gm.drag("A", { x: 0, y: 8 }, () => gm.press("Escape"));
  await expect(riposte.page.getByRole("alert")).toBeHidden();
  await gm.drag("A", { x: 0, y: 8 });
  await expect(riposte.page.getByRole("alert")).toContainText("That is 40 ft, and A has 30 ft left.");
  expect(await where()).toEqual({ x: 0, y: 0 });
  await gm.press("Enter");
  expect(await where()).toEqual({ x: 0, y: 8 });

  const held = await tokenAt(riposte, "A");
  await dragOnMap(riposte.page, held, { ...held, x: held.x + 80 }, async () => {
    await riposte.menu("undo");
    await expect(gm.rulings).toBeEmpty();
  });
  expect(await where()).toEqual({ x: 0, y: 0 });
});
