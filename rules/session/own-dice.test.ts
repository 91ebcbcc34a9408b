import { expect, test } from "vitest";
import { execute } from "../commands/execute";
import { withAnswer } from "../engine/dice/answers";
import { requestsOf } from "../engine/dice/questions";
import { stage } from "../games/martial/testing";
import { leavingDiceTo } from "./own-dice";

const { state } = stage("A B C r");
const groupCheck = { type: "act", actor: "A", action: "check", group: ["B", "C", "r"] };

const whoIsAsked = (submission) => requestsOf(execute(state, submission).question).map(({ token }) => token);
const facesIn = (submission) => execute(state, submission).rolls.map(({ faces }) => faces);

test("a group's rolls can come in any order, and each goes to its own roller", () => {
  const submission = { command: groupCheck, ownDice: { A: true, B: true, C: true }, answers: [] };
  expect(whoIsAsked(submission)).toEqual(["A", "B", "C"]);

  submission.answers = withAnswer(submission.answers, { faces: [3, 3] }, 2);
  expect(whoIsAsked(submission)).toEqual(["A", "B"]);
  submission.answers = withAnswer(submission.answers, { faces: [1, 1] });
  expect(whoIsAsked(submission)).toEqual(["B"]);
  submission.answers = withAnswer(submission.answers, { each: [{ faces: [2, 2] }] });
  expect(facesIn(submission).slice(0, 3).join(" ")).toBe("1,1 2,2 3,3");
});

test("a player may let the app roll while the rest of the party types", () => {
  const command = { ...groupCheck, typedDice: { party: true } };
  expect(whoIsAsked({ command, ownDice: { B: false } })).toEqual(["A", "C"]);
});

test("the GM's card leaves a player's own dice to them, unless it has typed them", () => {
  const command = { ...groupCheck, typedDice: { party: true, foes: true } };
  const answers = [{ faces: [1, 1] }, { appRolls: true }, { appRolls: true }, { faces: [4, 4] }];
  const submission = leavingDiceTo(["A", "B"], state, { command, answers });
  expect(whoIsAsked(submission)).toEqual(["B"]);

  const [a, b, , r] = facesIn({ ...submission, answers: withAnswer(submission.answers, { faces: [2, 2] }) });
  expect([a, b, r].join(" ")).toBe("1,1 2,2 4,4");
});

test("the foes' typed dice keep their places when only a player rolls for the party", () => {
  const command = { ...groupCheck, typedDice: { party: false, foes: true } };
  const submission = leavingDiceTo(["B"], state, { command, answers: [{ faces: [4, 4] }] });
  expect(whoIsAsked(submission)).toEqual(["B"]);
  const faces = facesIn({ ...submission, answers: withAnswer(submission.answers, { faces: [2, 2] }) });
  expect([faces[1], faces[3]].join(" ")).toBe("2,2 4,4");
});
