import { expect, test } from "vitest";
import { stage } from "../testing";
import { levelling } from "./level-up";

const A = { level: 4, maxHp: 60, hp: 50, weaponRanks: { sword: "expert" } };
const fight = stage("A", { rules: ["weapon-techniques"], sheets: { A } });
const hero = fight.get("A").character;

test("a level gives as many HP as each before it, and heals no wound", () => {
  expect(levelling.nextLevel(hero).sheet).toMatchObject({ level: 5, maxHp: 73, hp: 63 });
});

test("a new rank shows the techniques that it opens", () => {
  const next = levelling.nextLevel(hero);
  const master = {
    ...next,
    sheet: { ...next.sheet, weaponRanks: { ...next.sheet.weaponRanks, sword: "master" } },
  };
  const { news } = levelling.describeLevelUp(fight.state, hero, master);
  expect(news.map(({ name }) => name)).toEqual(["Called shot: vitals", "Flèche", "HP and AC"]);
});

test("a hero without techniques is told why", () => {
  const { state } = stage("A", { rules: ["weapon-techniques"] });
  const [novice] = state.characters.values();
  expect(state.game.summarise(state, novice).remarks.join()).toContain("expert rank");
});
