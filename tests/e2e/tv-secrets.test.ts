import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { stage } from "../../rules/games/martial/testing";
import { TORCH } from "../../rules/records/light";
import { openEncounter } from "../../rules/records/lookup";
import { zoneSchema } from "../../rules/records/zone";
import { expect, test } from "./support";
import { Hands } from "./support/hands";
import { cellOnScreen, dragOnMap, onScreen, tokenAt } from "./support/map";
import { brightnessAt, framesDrawn, pictureAtRest, recordTv, tvOf } from "./support/tv";

const point = (x: number, y: number) => ({ x, y });
const wall = (x: number, y: number, toX: number, toY: number) =>
  ({ kind: "wall", from: point(x, y), to: point(toX, toY) }) as const;
const torch = (light = TORCH) => [{ id: "lit", label: "Light", expires: "rest" as const, light }];

/** A's room is 12 by 6, with a short torch at its west end. The secrets are in its dark end, and behind its south wall. */
function crypt(light: "bright" | "dark", hasSecrets: boolean) {
  const south = hasSecrets
    ? [wall(0, 6, 2, 6), { ...wall(2, 6, 3, 6), kind: "door", door: "secret" } as const, wall(3, 6, 12, 6)]
    : [wall(0, 6, 12, 6)];
  const picture = hasSecrets ? ".\n. . . r\n.\n. . A . . . . . . . s" : ".\n.\n.\n. . A";
  const fight = stage(picture, { barriers: [...south, wall(12, 0, 12, 6)] }).edit((play) => {
    const { id: encounter, ...rest } = openEncounter(play.state);
    play.put("encounters", [{ id: encounter, ...rest, light }]);
    play.update("characters", "A", (hero) => void hero.conditions.push(...torch({ bright: 10, dim: 20 })));
    if (!hasSecrets) return;
    play.update("characters", "r", (lurker) => void lurker.conditions.push(...torch()));
    play.update("tokens", "r", (lurker) => void Object.assign(lurker, { presence: "hidden" }));
    if (light === "bright") play.remove("tokens", ["s"]);
    const cells = [point(3, 4)];
    const floor = [point(0, 6.1), point(12, 6.1), point(12, 9), point(0, 9)];
    play.put("zones", [
      zoneSchema.parse({ id: "pit", encounter, name: "Pit", look: "fire", cells, secret: true }),
    ]);
    play.put("pins", [{ id: "pin", encounter, at: point(2, 2), text: "Loose stone" }]);
    play.put("lights", [{ id: "lamp", encounter, at: point(2.5, 7), ...TORCH }]);
    play.put("strokes", [
      { id: "chalk", encounter, points: floor.map(({ x, y }) => point(x, y + 0.1)), colour: "#ffffff" },
    ]);
  });
  return fight.run({ type: "setFog", mode: "sight" }).state;
}

for (const [light, webgl] of [
  ["bright", false],
  ["dark", false],
  ["dark", true],
] as const) {
  test(`no secret changes a pixel of a ${light} crypt, ${webgl ? "with" : "without"} WebGL`, async ({
    launch,
    folder,
  }) => {
    const riposte = await launch({ state: crypt(light, false), args: ["--tv"], webgl });
    const plain = await pictureAtRest(await tvOf(riposte));
    await riposte.quit();
    const file = path.join(folder, "Secrets.riposte");
    createCampaignFile(file, crypt(light, true));
    await riposte.start({ args: [file, "--tv"], webgl });
    const tv = await tvOf(riposte);
    expect(await pictureAtRest(tv)).toBe(plain);
    if (light === "bright") return;

    const brightness = async (x: number) => brightnessAt(riposte, await onScreen(tv, point(x, 3.5)));
    const drawn = await framesDrawn(tv);
    const [near, far, beyond] = [await brightness(3.5), await brightness(5.5), await brightness(8.5)];
    expect(near).toBeGreaterThan(far + 30);
    expect(far).toBeGreaterThan(beyond + 20);
    expect(await framesDrawn(tv), "light is still").toBe(drawn);
  });
}

test("while an unseen foe acts, the TV is as it was and its timer does not start again", async ({
  launch,
}) => {
  const fight = stage("A . B . r", { rules: ["declaration-turns"] })
    .run({ type: "editTokens", tokens: ["r"], changes: { presence: "hidden" } })
    .run({ type: "startFight" })
    .run({ type: "speakFirst", seat: "B" });
  const riposte = await launch({ state: fight.state, args: ["--tv"] });
  const gm = new Hands(riposte);
  const received = await recordTv(riposte);
  const tv = await tvOf(riposte);
  const timer = await tv.getByRole("timer").elementHandle();
  await received();

  await gm.press("n");
  expect((await gm.fight())?.up).toEqual(["r"]);
  await gm.pointAt("A");
  await gm.drag("r", point(4, 2));
  expect(await received()).toEqual([]);
  expect(await timer?.evaluate((element) => element.isConnected)).toBe(true);

  await gm.press("m");
  await dragOnMap(riposte.page, await cellOnScreen(riposte, point(0, 2)), await tokenAt(riposte, "r"), () =>
    expect.poll(async () => (await received()).join()).toContain('"to":{"x":4.5,"y":2.5},"feet":20'),
  );
});
