import { expect, test } from "vitest";
import { stage } from "../games/martial/testing";
import { Session } from "./session";

const { state } = stage("A . . . r");
const moveTo = (x) => ({ command: { type: "move", token: "A", to: { x, y: 0 } } });

function sessionWith(saves = []) {
  return new Session({
    load: () => ({ state, head: { cursor: 0, takebacks: 0, waiting: [] } }),
    save: (save) => saves.push(save),
    label: () => undefined,
  });
}

test("an anticipated command changes nothing until it is submitted, and is then not worked out again", () => {
  const saves = [];
  const session = sessionWith(saves);
  const likely = session.anticipate(moveTo(1));
  expect([session.state === state, saves]).toEqual([true, []]);
  session.submit(moveTo(1));
  expect(session.state).toBe(likely.state);
  expect(saves).toHaveLength(1);
});

test("another command, or the same one later, is worked out afresh", () => {
  const [hasty, plain] = [sessionWith(), sessionWith()];
  hasty.anticipate(moveTo(1));
  for (const x of [2, 1]) for (const session of [hasty, plain]) session.submit(moveTo(x));
  expect(hasty.state).toEqual(plain.state);
  expect(hasty.state.tokens.get("A").at.x).toBe(1);
});
