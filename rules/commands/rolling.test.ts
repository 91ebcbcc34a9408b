import { expect, test } from "vitest";
import { withEdge } from "../engine/core/modifiers";
import { Play } from "../engine/core/play";
import { dice } from "../engine/dice/dice";
import { parseFormula } from "../engine/dice/formula";
import { TableAnswerer, Unanswered } from "../engine/dice/table-answerer";

/** Runs a step at a table where only the party rolls real dice. Gives its result, or the question it stops at. */
function atTable(answers, step) {
  try {
    return step(
      new Play(undefined, new TableAnswerer(answers, [1, 2, 3, 4], ({ side }) => side === "party")),
    );
  } catch (stop) {
    if (stop instanceof Unanswered) return stop.question;
    throw stop;
  }
}

const TWO = dice(2, 6);
const line = (edge, applies = true) => ({ id: edge, source: "gm", label: edge, value: 0, applies, edge });

test("a total is an answer, and has faces only where it settles them", () => {
  const rollOf = (total) => atTable([{ total }], (play) => play.roll(TWO, "", "party"));
  expect(rollOf(9)).toEqual({ sides: 6, faces: [], total: 9 });
  expect(rollOf(11)).toEqual({ sides: 6, faces: [5, 6], total: 11 });
  expect(() => rollOf(13)).toThrow("not a roll of 2d6");
});

test("the faces are asked about only where the total leaves a six open", () => {
  const six = (...answers) =>
    atTable(answers, (play) => play.showedTopFace(TWO, play.roll(TWO, "", "party")));
  expect([six({ total: 6 }), six({ total: 11 }), six({ faces: [6, 3] })]).toEqual([false, true, true]);
  expect(six({ total: 9 })).toMatchObject({ kind: "choice" });
  expect(six({ total: 9 }, { choice: "yes" })).toBe(true);
});

test("a group is one question, for those who roll real dice", () => {
  const requests = ["party", "foes", "party"].map((side, index) => ({ dice: TWO, prompt: `${index}`, side }));
  const together = (...answers) => atTable(answers, (play) => play.rollTogether("Saves", requests));
  expect(together().group).toEqual({ prompt: "Saves", rolls: [requests[0], requests[2]] });
  const rolls = together({ each: [{ total: 9 }, { faces: [1, 3] }] });
  expect(rolls.map(({ total }) => total)).toEqual([9, expect.any(Number), 4]);
  expect(together({ total: 9 }, { faces: [1, 3] })).toEqual(rolls);
});

test("a formula adds and takes away its terms", () => {
  const rolled = (play) => play.rollFormula(parseFormula("1d8+2d6-d4-1"), "", "party");
  expect(atTable([{ each: [{ total: 8 }, { total: 7 }, { total: 2 }] }], rolled)).toBe(12);
});

test("advantage keeps the higher die, and any disadvantage cancels it", () => {
  const D20 = dice(1, 20);
  const favoured = withEdge(D20, [line("advantage"), line("disadvantage", false)]);
  expect(atTable([{ faces: [4, 17] }], (play) => play.roll(favoured, "", "party").total)).toBe(17);
  expect(withEdge(D20, [line("advantage"), line("advantage"), line("disadvantage")])).toEqual(D20);
});
