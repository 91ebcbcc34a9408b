import { stage } from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { Hands } from "./support/hands";

const skirmish = (...rules: string[]) => stage("A r\nB s", { rules });

test("a countdown round: those on one count act at once, and both fall", async ({ launch }) => {
  const duel = stage("A r", { rules: ["countdown-turns"], sheets: { A: { maxHp: 2 }, r: { maxHp: 2 } } });
  duel
    .run({ type: "setDice", side: "party", typed: true })
    .run({ type: "setDice", side: "foes", typed: true });
  const riposte = await launch({ state: duel.state });
  const gm = new Hands(riposte);

  await gm.click("Start the fight");
  await gm.enter("3");
  await gm.enter("4");
  await expect(riposte.page.getByRole("heading", { name: "On 4" })).toBeVisible();

  for (const target of ["r", "A"]) {
    await gm.clickToken(target);
    await gm.enter("5 5");
    await gm.enter("3");
    expect((await gm.who(target)).status.hp).toBe(2);
    await gm.press("n");
  }
  await gm.settleQuestions();
  expect([(await gm.who("A")).status.posture, (await gm.who("r")).status.posture]).toEqual(["down", "down"]);
});

test("a side-based round: the party declares, is held to it, and then the foes go", async ({ launch }) => {
  const riposte = await launch({
    state: skirmish("side-based-turns", "hit-locations").run({ type: "startFight" }, { dice: [6, 1] }).state,
  });
  const gm = new Hands(riposte);

  await gm.clickToken("r");
  await gm.click("Location: Body");
  await gm.click(gm.button(/^Head/));
  await gm.press("Enter");
  await gm.clickToken("s");
  await gm.press("Enter");
  await expect(riposte.page.getByText("Everyone has declared.")).toBeVisible();
  await gm.click("Lock them in");

  await expect(gm.card.getByRole("heading")).toHaveText("Bs");
  await gm.clickToken("A");
  await expect(gm.card.getByRole("heading")).toHaveText("Ar");
  await expect(gm.button("Location: Head")).toBeDisabled();
  await gm.clickToken("B");
  await gm.clickToken("r");
  await expect(gm.card).toContainText("B declared “Attack: s”.");
  await gm.clickToken("s");
  for (const name of ["B", "A"]) {
    await gm.press("Enter");
    await gm.settleQuestions();
    await expect(gm.log).toContainText(new RegExp(`${name} (hits|misses|critically hits)`));
    await gm.press("n");
  }

  expect((await gm.fight()).up).toEqual(["r", "s"]);
  await gm.press("n");
  await gm.press("n");
  await expect(riposte.page.getByRole("heading", { name: "Round 2" })).toBeVisible();
});

test("a round of the table: it starts with whoever speaks, and a slow seat is skipped", async ({
  launch,
}) => {
  const riposte = await launch({ state: skirmish("declaration-turns").state, args: ["--tv"] });
  const gm = new Hands(riposte);

  await gm.click("Start the fight");
  await gm.click("B");
  expect((await gm.fight()).up).toEqual(["B"]);
  await expect(riposte.page.getByRole("timer")).toBeVisible();
  await expect((await riposte.window("tv")).getByRole("timer").first()).toBeVisible();

  await gm.press("n");
  expect((await gm.fight()).up).toEqual(["r", "s"]);
  await gm.click("Skip");
  await expect(gm.log).toContainText("s is skipped.");
  expect((await gm.fight()).up).toEqual(["A"]);
  await gm.press("n");
  expect(await gm.fight()).toMatchObject({ round: 2, up: ["B"] });
});
