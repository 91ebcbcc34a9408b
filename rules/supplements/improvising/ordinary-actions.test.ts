import { expect, test } from "vitest";
import { damage, move, stage } from "../../games/martial/testing";

const placed = (fight) => [...fight.state.fights.values()][0].places.map(({ token }) => token);

test("whoever surrenders leaves the order, and flanks nobody", () => {
  const fight = stage("r A s", { rules: ["flanking"] }).turnOf("r");
  expect(fight.preview("r", "A").applied("flanking")).toBe(true);
  fight.act("s", "surrender");
  expect([placed(fight), fight.preview("r", "A").applied("flanking")]).toEqual([["r", "A"], false]);
});

test("a hero who flees is off the map until the fight is over", () => {
  const fight = stage("A B r").turnOf("A").act("A", "flee");
  expect(placed(fight)).toEqual(["B", "r"]);
  expect(fight.run({ type: "endFight" }).get("A").token.presence).toBe("shown");
});

test("using counted gear takes one", () => {
  const fight = stage("A").run({
    type: "editCharacter",
    character: "A",
    changes: { gear: "Rope\n3 torches" },
  });
  expect(fight.act("A", "use-gear", undefined, { choices: { item: "1" } }).get("A").character.gear).toBe(
    "Rope\n2 torches",
  );
});

test("running is a second move, for the action", () => {
  const fight = stage("A\nr").turnOf("A").run(move("A", 6)).act("A", "run").run(move("A", 12));
  expect(() => fight.run(move("A", 13))).toThrow("0 ft left");
  expect(fight.turnOf("r").get("A").status.speed).toBe(30);
});

test("help gives a friend +1 on their next turn", () => {
  const fight = stage("A B r").turnOf("A").act("A", "help", "B").turnOf("B");
  expect(fight.preview("B", "r").check.bonus).toBe(2);
});

test("a wound is bound once between fights", () => {
  const fight = stage("A B")
    .run(damage("B", 3))
    .act("A", "bind-wound", "B", { dice: [4, 4] });
  expect(fight.get("B").status.hp).toBe(10);
  expect(() => fight.act("A", "bind-wound", "B")).toThrow("since the last fight");
});
