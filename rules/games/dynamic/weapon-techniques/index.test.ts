import { expect, test } from "vitest";
import { execute } from "../../../commands/execute";
import { sheetBonusOf } from "../../../engine/core/modifiers";
import { generatorFor } from "../../../tactics/simulation/simulation";
import { GROUPS } from "../terms";
import { BOW, mark, SWORD, stage } from "../testing";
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

test.each([
  ["trained", undefined],
  ["expert", ["Called shot: vitals", "Remise", "Flèche"]],
  ["master", ["Remise"]],
])("a %s with a sword is offered all but %j", (rank, closed) => {
  const offered = wielding("A r", SWORD, rank)
    .preview("A", "r")
    .choices.find(({ id }) => id === "technique");
  expect(offered?.options.filter((option) => option.closed).map(({ label }) => label)).toEqual(closed);
});

test.each(GROUPS)("the %s group has two expert techniques and one master", (group) => {
  const tiers = techniqueBook
    .standard()
    .filter((each) => each.group === group)
    .map(({ tier }) => tier);
  expect(tiers).toEqual(["expert", "expert", "master"]);
});

test("a push stops at a wall or a creature, and does not move a giant", () => {
  const pushedTo = (picture, more) =>
    wielding(picture, { ...SWORD, group: "polearm" }, "expert", more)
      .attack("A", "r", { ...using("Hold at bay"), dice: [10, 4] })
      .get("r").token.at.x;
  expect(pushedTo("A r")).toBe(3);
  expect(pushedTo("A r . s")).toBe(2);
  expect(pushedTo("A r", { barriers: [{ kind: "wall", from: { x: 2, y: 0 }, to: { x: 2, y: 1 } }] })).toBe(1);
  expect(pushedTo("A r", { sizes: { r: 3 } })).toBe(1);
});

test("a pull stops at the wielder", () => {
  const fight = wielding("A r", { ...SWORD, group: "polearm" }, "expert");
  expect(fight.attack("A", "r", { ...using("Hook in"), dice: [10, 4, 20] }).get("r").token.at.x).toBe(1);
});

test("a save avoids the effect", () => {
  const shot = (save) =>
    wielding("A r", SWORD, "expert").attack("A", "r", { ...using("Called shot: arm"), dice: [10, 4, save] });
  expect([shot(20).has("r", "dropped"), shot(19).has("r", "dropped")]).toEqual([false, true]);
});

test("switching the rule off lifts a technique's condition", () => {
  const fight = wielding("A r", SWORD, "expert").attack("A", "r", {
    ...using("Feinting cut"),
    dice: [10, 4],
  });
  expect(fight.has("r", "off-guard")).toBe(true);
  fight.run({ type: "switchRule", rule: "weapon-techniques", on: false });
  expect(fight.has("r", "off-guard")).toBe(false);
});

test("a technique gets its moment on the TV, with what it means", () => {
  const momentOf = (adHoc) => {
    const { state } = wielding("A r", { ...SWORD, group: "brawling" }, "expert");
    const command = { type: "act", actor: "A", action: "strike", target: "r", ...using("Haymaker"), adHoc };
    return execute(state, { command, generator: generatorFor(0, 1) }).events[0].moment;
  };
  const moments = [-15, -10, -5, 0, 5, 10, 20].map(momentOf);
  const meaning = "+1 damage die; the wielder is off-guard";
  expect(moments).toContainEqual({ kind: "technique", title: "Haymaker", meaning });
  expect(moments).toContainEqual({ kind: "critical", meaning: `Haymaker: ${meaning}` });
});

test("the goaded have −4 against anyone but whoever goaded them", () => {
  const fight = wielding("A r B", { ...SWORD, group: "shield" }, "expert");
  fight.attack("A", "r", { ...using("Blind side"), dice: [10] });
  expect(["A", "B"].map((foe) => fight.preview("r", foe).check.bonus)).toEqual([10, 6]);
});

test("a called shot asks no save of a foe who holds nothing", () => {
  const sheets = { A: { weaponRanks: { sword: "expert" } }, r: { weapons: [] } };
  const fight = stage("A r", { rules: ["weapon-techniques"], sheets }).turnOf("A");
  expect(fight.attack("A", "r", { ...using("Called shot: arm"), dice: [10, 4] }).log.join()).not.toContain(
    "save",
  );
});

test("a technique of the GM's own may do what any feature can, and its save has the weapon's DC", () => {
  const works = [{ kind: "damage", amount: "5", type: "poison" }];
  const triggers = [{ event: "hits", steps: [{ kind: "save", save: "fortitude", works }] }];
  const entries = [{ name: "Venom", group: "sword", tier: "expert", triggers }];
  const armed = () =>
    wielding("A r", SWORD, "expert").run({ type: "editBooks", books: [{ id: "techniques", entries }] });
  const hpAfter = (save) =>
    armed()
      .attack("A", "r", { ...using("Venom"), dice: [10, 4, save] })
      .get("r").status.hp;
  expect([hpAfter(19), hpAfter(20)]).toEqual([21, 26]);
  expect(armed().preview("A", "r", using("Venom")).notes).toEqual([
    "Damage 1d8 slashing",
    "Fortitude save or 5 poison damage",
  ]);
  expect(armed().odds("A", "r", using("Venom")).damage.at(-1).amount).toBeGreaterThan(
    armed().odds("A", "r").damage.at(-1).amount,
  );
});

test.each([
  ["frightened", 18],
  ["feeble", 18],
  ["sluggish", 20],
])("%s 2 leaves a sword’s technique DC at %i", (condition, difficulty) => {
  const fight = mark(wielding("A r", SWORD, "expert"), "A", condition, 2);
  fight.attack("A", "r", { ...using("Called shot: arm"), dice: [15, 1, 12] });
  expect(fight.log.join(" ")).toContain(`Reflex save 12 against ${difficulty}`);
});

test("a technique’s penalty is added to a called total, since the sheet’s does not hold it", () => {
  const fight = stage("A r", {
    rules: ["weapon-techniques"],
    sheets: { A: { weaponRanks: { [SWORD.group]: "expert" } } },
  });
  const bonusWith = (technique) =>
    sheetBonusOf(fight.preview("A", "r", { choices: { technique } }).check.modifiers);
  expect(bonusWith("Called shot: arm")).toBe(bonusWith(""));
});
