// What a sharp creature does that a steady one does not.
import { expect, test } from "vitest";
import { give, stage as stageClassic } from "../games/classic/testing";
import { stage as stageMartial } from "../games/martial/testing";
import { turnPlayed } from "./testing";

const turnsOf = (scene, read) =>
  ["steady", "sharp"].map((skill) => read(turnPlayed(scene(), { party: skill, foes: skill })));
const targetOf = (commands) => commands.find(({ action }) => action === "attack")?.target;
const endOf = (commands) => commands.findLast(({ type }) => type === "move")?.to;

test("it stops short of a foe's charge, and does not run up to be struck first", () => {
  const scene = () => stageClassic("A . . . . . . . . . . r").turnOf("r");
  const { x } = scene().get("A").token.at;
  expect(turnsOf(scene, (commands) => 5 * (endOf(commands).x - x))).toEqual([5, 40]);
});

test("it finishes the wounded", () => {
  const scene = () =>
    stageClassic("A r B")
      .run({ type: "damage", tokens: ["B"], amount: 15 })
      .turnOf("r");
  expect(turnsOf(scene, targetOf)).toEqual(["A", "B"]);
});

test("it does not take a parting blow to get at the wounded", () => {
  const fight = stageClassic("A r . . . B").run({ type: "damage", tokens: ["B"], amount: 15 });
  expect(targetOf(turnPlayed(fight.turnOf("r"), { party: "sharp", foes: "sharp" }))).toBe("A");
});

test("it goes for the healer, and not for one whom the healer would get up again", () => {
  const activity = { aim: "ally", steps: [{ kind: "heal", amount: "6" }] };
  const features = [{ name: "Healing hands", uses: { count: 3, refill: "day" }, activity }];
  const scene = () =>
    give(stageClassic("A r B"), "B", { features })
      .run({ type: "damage", tokens: ["A"], amount: 14 })
      .turnOf("r");
  expect(turnsOf(scene, targetOf)).toEqual(["A", "B"]);
});

test("wounded, it strikes and then steps behind a fresh friend", () => {
  const scene = () =>
    stageMartial("s A r", { rules: [] })
      .run({ type: "damage", tokens: ["r"], amount: 6 })
      .turnOf("r");
  expect(turnsOf(scene, (commands) => commands.at(-1).type)).toEqual(["act", "move"]);
});

test("it wastes no blow on one who will fall when the count ends", () => {
  const scene = () => {
    const fight = stageMartial("A r B").turnOf("r");
    const harm = { portions: [{ type: "", amount: 30 }] };
    const [row] = fight.state.fights.values();
    return fight.edit((play) =>
      play.put("fights", [{ ...row, held: [{ target: "A", harm, label: "30 damage" }] }]),
    );
  };
  expect(turnsOf(scene, targetOf)).toEqual(["A", "B"]);
});

test("in a hard fight it drinks its potion while it still can, and in an easy one keeps it", () => {
  const activity = { cost: "bonus", aim: "self", steps: [{ kind: "heal", amount: "6" }] };
  const features = [{ name: "Potion", uses: { count: 1, refill: "never" }, activity }];
  const against = (r) => () =>
    give(stageClassic("A r", { sheets: { r } }), "A", { features })
      .run({ type: "damage", tokens: ["A"], amount: 8 })
      .turnOf("A");
  const drinks = (commands) => commands.some(({ action }) => action === "feature:Potion");
  expect(turnsOf(against({ maxHp: 60 }), drinks)).toEqual([false, true]);
  expect(turnsOf(against({ maxHp: 30, weapons: [], strength: 3 }), drinks)).toEqual([false, false]);
});
