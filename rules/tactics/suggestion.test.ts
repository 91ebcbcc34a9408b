import { expect, test } from "vitest";
import { damage, stage } from "../games/martial/testing";
import { specialSchema } from "../records/special";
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

test("it uses a special that nobody taught it, and keeps its friend out of the blast", () => {
  const blast = specialSchema.parse({
    name: "Blast",
    kind: "ability",
    aim: "burst",
    range: 60,
    size: 10,
    outcomes: [{ kind: "damage", dice: "3d6" }],
  });
  const fight = stage(". . . . . . . . . .\n. . A . s . . . . r\n. . B . . . . . . .");
  fight.edit((play) => play.put("characters", [{ ...fight.get("r").character, specials: [blast] }]));
  expect(suggested(fight).plan.parts.map(({ target }) => target.id)).toEqual(["A", "B"]);
});
