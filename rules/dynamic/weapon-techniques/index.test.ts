import { expect, test } from "vitest";
import { BOW, SWORD, stage } from "../testing/stage";
import { techniqueBook } from "./book";

const wielding = (picture, weapon, rank, more = {}) =>
  stage(picture, {
    rules: ["weapon-techniques"],
    sheets: { A: { weapons: [weapon], weaponRanks: { [weapon.group]: rank } } },
    ...more,
  }).turnOf("A");
const using = (technique) => ({ choices: { technique } });

test("only a legend ends a charge with a haymaker, and not with a master technique", () => {
  const taken = (rank, technique) =>
    wielding("A r", { ...SWORD, group: "brawling" }, rank)
      .act("A", "sudden-charge")
      .preview("A", "r", using(technique))
      .choices.find(({ id }) => id === "technique").value;
  expect(taken("master", "Haymaker")).toBe("");
  expect(taken("legendary", "Haymaker")).toBe("Haymaker");
  expect(taken("legendary", "Called shot: vitals")).toBe("");
});

test("a remise follows a miss at no penalty, and still counts", () => {
  const fight = wielding("A r", SWORD, "expert").attack("A", "r", { dice: [2] });
  expect(fight.preview("A", "r", using("Remise")).check.bonus).toBe(10);
  fight.attack("A", "r", { ...using("Remise"), dice: [2] });
  expect(fight.preview("A", "r", using("Remise")).check.bonus).toBe(0);
});

test("a high arc trades cover for a range increment", () => {
  const barriers = [{ kind: "low", from: { x: 20, y: 0 }, to: { x: 20, y: 1 } }];
  const fight = wielding(`A ${". ".repeat(19)}r`, BOW, "expert", { barriers });
  expect(fight.preview("A", "r").check).toMatchObject({ bonus: 8, difficulty: 20 });
  expect(fight.preview("A", "r", using("High arc")).check).toMatchObject({ bonus: 6, difficulty: 18 });
});

test.each(techniqueBook.standard)(
  "$name can be picked, and differs from a plain Strike",
  ({ name, group, effects }) => {
    const fight = wielding(
      "A r",
      { ...SWORD, group: group === "universal" ? "sword" : group },
      "master",
    ).attack("A", "r", { dice: [2] });
    const { notes } = fight.preview("A", "r", using(name));
    expect(notes).not.toEqual(fight.preview("A", "r").notes);
    expect(effects.length).toBeGreaterThan(name === "Remise" ? 0 : 1);
  },
);
