import { describe, expect, test } from "vitest";
import { stage as stageClassic } from "../games/classic/testing";
import { armedWith, damage, mark, stage } from "../games/martial/testing";
import { commandsOf } from "./player/step";
import { suggest } from "./suggestion";

const suggested = (fight, foe = "r") => suggest(fight.turnOf(foe).state, foe);
const tempered = (fight, temperament) =>
  fight.run({ type: "editTokens", tokens: ["r"], changes: { temperament } });

test("it flanks, and says with whom and how likely it is to hit", () => {
  const { words, step, path } = suggested(stage(". . . .\ns A . .\n. . . r", { rules: ["flanking"] }));
  expect(words).toBe("Flank A with s: 58%");
  expect([step.to, path.cells[0]]).toEqual([
    { x: 2, y: 1 },
    { x: 3, y: 2 },
  ]);
});

test("one who holds its ground does not walk to a foe", () => {
  expect(suggested(stage("A . . r")).step.to).toBeDefined();
  expect(suggested(tempered(stage("A . . r"), { holdsGround: true })).step?.to).toBeUndefined();
});

test("it leaves the fallen alone, unless it is set to finish them", () => {
  const scene = () => stage("A r").run(damage("A", 12));
  expect(suggested(scene()).step?.intent?.target).toBeUndefined();
  expect(suggested(tempered(scene(), { finishesFallen: true })).words).toMatch(/^Finish A/);
});

test("it knows nothing of a hidden hero", () => {
  const fight = stage("A . . r").run({ type: "editTokens", tokens: ["A"], changes: { presence: "hidden" } });
  expect(suggested(fight).step?.about).toBeUndefined();
});

test("it opens a door that stands in its way", () => {
  const barriers = [
    { kind: "door", door: "closed", from: { x: 2, y: 0 }, to: { x: 2, y: 1 } },
    { kind: "wall", from: { x: 2, y: 1 }, to: { x: 2, y: 30 } },
  ];
  expect(suggested(stage("A . . r", { barriers })).words).toBe("Open the door");
});

test("it uses a feature that nobody taught it, and keeps its friend out of the blast", () => {
  const blast = {
    name: "Blast",
    activity: { aim: "burst", range: 60, size: 10, steps: [{ kind: "damage", amount: "3d6" }] },
  };
  const fight = stage(". . . . . . . . . .\n. . A . s . . . . r\n. . B . . . . . . .");
  fight.edit((play) => play.put("characters", [{ ...fight.get("r").character, features: [blast] }]));
  expect(suggested(fight).plan.parts.map(({ target }) => target.id)).toEqual(["A", "B"]);
});

test("it passes over a nearer hero in armor for one who is far easier to hit", () => {
  const fight = stage("A r . B", { sheets: { A: { armor: "heavy", shield: true, agility: 2 } } });
  expect(suggested(fight).step.about).toBe("B");
  expect(suggested(stage("A r . B")).step.about).toBe("A");
});

test("it goes for a hero who is unaware", () => {
  const fight = stage("A r . B", { rules: ["sneak-attack"] }).run(mark("B", "unaware"));
  expect(suggested(fight).step.about).toBe("B");
});

test("an ambusher shows itself as it strikes, and not while it creeps up", () => {
  const hidden = (picture) =>
    suggested(stage(picture).run({ type: "editTokens", tokens: ["r"], changes: { presence: "hidden" } }));
  const types = ({ step }) => commandsOf(step).map(({ type }) => type);
  expect(types(hidden("A . r"))).toEqual(["move", "editTokens", "act"]);
  expect(hidden("A . r").words).toMatch(/^Come out of hiding\. Attack A/);
  expect(types(hidden("A . . . . . . . . . r"))).not.toContain("editTokens");
});

test("it jumps off a ledge to get at a hero, unless the fall would half kill it", () => {
  const onLedge = (feet) =>
    stage("A . . . r", { sheets: { r: { maxHp: 20 } } }).run({
      type: "paintGround",
      points: [{ x: 4.5, y: 0.5 }],
      width: 1,
      snap: true,
      height: feet,
    });
  expect(suggested(onLedge(20))).toMatchObject({ words: "Jump down toward A", path: { fall: 20 } });
  expect(suggested(onLedge(40)).step?.to).toBeUndefined();
});

describe("under a cliff that is too high to climb in a turn", () => {
  const underCliff = (sheet) =>
    stageClassic("A . . r . . . . . . . . . . . .", { sheets: { r: { speed: 20, ...sheet } } }).run({
      type: "paintGround",
      points: [0.5, 2.5].map((x) => ({ x, y: 0.5 })),
      width: 1,
      snap: true,
      height: 40,
    });

  test("it neither dashes on the spot nor backs away", () => {
    const { step } = suggested(underCliff({}));
    expect(step?.purpose ?? "").not.toMatch(/Dash/);
    expect(step?.to?.x ?? 3).toBeLessThanOrEqual(3);
  });

  test("it flies, if it can", () => {
    expect(suggested(underCliff({ otherSpeeds: "fly 40 ft" })).words).toBe("Fly at A");
  });
});

test("an archer keeps its distance, and does not run up with its dagger", () => {
  const { words } = suggested(
    stage("A . . . r", { sheets: { r: { ...armedWith("bow", "dagger"), agility: 1, shield: false } } }),
  );
  expect(words).toMatch(/^(Shoot|Throw at) A/);
});

test("one who is at blows does not run off after easier prey", () => {
  const fight = stage("A r . . . B", { sheets: { A: { armor: "heavy", shield: true, agility: 2 } } });
  expect(suggested(fight).step.about).toBe("A");
});
