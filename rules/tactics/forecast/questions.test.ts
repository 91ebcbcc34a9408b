// What a GM asks of a forecast besides its first figures.
import { describe, expect, test } from "vitest";
import { library } from "../../games/classic/library";
import { casting } from "../../games/classic/library/casting";
import { stage as stageClassic } from "../../games/classic/testing";
import { stage } from "../../games/martial/testing";
import { profileSchema } from "../../records/character";
import { campaignOf } from "../../records/lookup";
import { sliceOf } from "../simulation/slice";
import { STEADY } from "../simulation/turns";
import { batchServer, playerOver } from "./batches";
import { budgetInWords } from "./budget";
import { makeIt } from "./make-it";
import { Pool } from "./pool";
import { runForecast } from "./running";
import { whatIfsOf } from "./what-ifs";
import { headlineOfDay, runDay } from "./whole-day";

const pool = () => new Pool([playerOver(batchServer())]);
const openingOf = ({ state }) => sliceOf(state, campaignOf(state).encounter);

describe("what-ifs", () => {
  test("vary each kind of foe, and switch off only the lethal rules in use", () => {
    const fight = stage("A . r . s", { rules: ["killing-blow"] }).run({ type: "addTwin", token: "r" });
    const labels = whatIfsOf(openingOf(fight), STEADY).map(({ label }) => label);
    expect(labels.slice(0, 6)).toEqual([
      "One r fewer",
      "One r more",
      "No s",
      "One s more",
      "A careless party",
      "A sharp party",
    ]);
    expect(labels.slice(6)).toEqual([expect.stringMatching(/^Killing blow off$/i)]);
  });

  test("stop once their chances are sure, and nothing is shown before there are enough fights", async () => {
    const opening = openingOf(stageClassic("A r", { sheets: { A: { maxHp: 200 }, r: { maxHp: 1 } } }));
    const shown = [];
    const onProgress = (read) => shown.push(read()?.forecast.fights);
    const whatIfs = whatIfsOf(opening, STEADY).slice(0, 1);
    const last = await runForecast(opening, pool(), { whatIfs, fights: 120, onProgress });
    expect([last.forecast.fights, last.whatIfs[0].forecast.fights]).toEqual([120, 40]);
    expect([shown[0], shown.find(Boolean)]).toEqual([undefined, 40]);
  });

  test("wait for the headline to settle", async () => {
    const opening = openingOf(stageClassic("A r", { sheets: { A: { maxHp: 200 }, r: { maxHp: 1 } } }));
    const reports = [];
    const whatIfs = whatIfsOf(opening, STEADY).slice(0, 1);
    await runForecast(opening, pool(), { whatIfs, fights: 400, onProgress: (read) => reports.push(read()) });
    const first = reports.find((each) => each?.whatIfs[0].forecast);
    expect(first.forecast.margin).toBeLessThan(0.035);
    expect(first.forecast.fights).toBeLessThan(400);
  });
});

describe("making it", () => {
  const weak = { maxHp: 4, ac: 10 };

  test("hard adds foes, and its nearest offer comes near", async () => {
    const opening = openingOf(stageClassic("A r", { sheets: { A: { maxHp: 30 }, r: weak } }));
    const [best] = await makeIt(opening, "hard", pool());
    expect(best.whatIf.command).toMatchObject({ type: "addTwin" });
    expect(Math.abs(best.chance - 0.6)).toBeLessThan(0.2);
    expect(await makeIt(opening, "easy", pool())).toEqual([]);
  });

  test("easy takes foes away, of several kinds if need be", async () => {
    const fight = stageClassic("s A r\n. t .", { sheets: { A: { maxHp: 8 }, r: weak, s: weak, t: weak } });
    const [best] = await makeIt(openingOf(fight), "easy", pool());
    expect(best.whatIf.label).toMatch(/^No \w, no \w$/);
  });

  test("stands beside the XP budget", () => {
    const fight = stageClassic("A B r", {
      sheets: { A: { level: 3 }, B: { level: 3 }, r: { challenge: "2" } },
    });
    expect(budgetInWords(openingOf(fight), library)).toBe(
      "By the XP budget it is moderate: 450 XP, against low 300, moderate 450, high 800.",
    );
  });
});

test("a whole day carries wounds and slots along, and a night's rest brings them back", async () => {
  const fight = casting("A . r", ["Magic Missile"], { sheets: { A: { maxHp: 40 }, r: { maxHp: 30 } } });
  const first = campaignOf(fight.state).encounter;
  const profile = profileSchema.parse(fight.get("r").character);
  fight
    .run({ type: "endFight" })
    .run({ type: "addEncounter", name: "The lair" })
    .run({ type: "placeParty", characters: ["A"], at: { x: 1, y: 1 } })
    .run({ type: "placeFoes", profile, at: { x: 3, y: 1 } });
  const lair = campaignOf(fight.state).encounter;
  fight.run({ type: "openEncounter", encounter: first });
  const after = (rest) => runDay(fight.state, [{ encounter: lair, rest }], pool(), { days: 40 });

  const [tired, paused, rested] = [await after("none"), await after("short"), await after("night")];
  expect(tired.stops[0].slots).toBeLessThan(1);
  expect(tired.stops[0].hp).toBeLessThan(paused.stops[0].hp);
  expect(rested.stops[0]).toMatchObject({ hp: 1, slots: 1 });
  expect(headlineOfDay(tired)).toMatch(/^They reach The lair with \d+% of their HP and \d+% of their slots/);
});
