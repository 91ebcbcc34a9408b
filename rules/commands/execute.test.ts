import { describe, expect, test } from "vitest";
import { damage, stage } from "../games/martial/testing";
import { campaignOf } from "../records/lookup";
import { applyChanges, reverseChanges } from "../records/tables";
import { execute, executeAll } from "./execute";

const attack = { type: "act", actor: "A", action: "attack", target: "r" };

describe("dice", () => {
  test("the app's are the same for the same state, and move the generator on", () => {
    const { state } = stage("A r");
    const outcome = execute(state, { command: attack });
    expect(execute(state, { command: attack })).toEqual(outcome);
    expect(outcome.state.counters).not.toEqual(state.counters);
  });

  test("a side with real dice is asked for each roll, and told the story so far", () => {
    const { state } = stage("A r");
    const command = { ...attack, typedDice: true };
    expect(execute(state, { command }).question).toMatchObject({
      kind: "roll",
      count: 2,
      sides: 6,
      side: "party",
    });

    const afterHit = execute(state, { command, answers: [{ faces: [5, 4] }] });
    expect(afterHit.question).toMatchObject({ count: 1, sides: 6 });
    expect(afterHit.events[0]).toMatchObject({ result: "hit", rolls: [{ faces: [5, 4] }] });

    const done = execute(state, { command, answers: [{ faces: [5, 4] }, { faces: [2] }] });
    expect(done.events.find((event) => event.damage).damage).toEqual({ token: "r", amount: 3 });
    expect(campaignOf(done.state).typedDice).toEqual([]);
  });

  test("letting the app roll one action leaves a side's dice real", () => {
    const { state } = stage("A r").run({ type: "setDice", side: "party", typed: true });
    const done = execute(state, { command: { ...attack, typedDice: { party: false } } });
    expect(campaignOf(done.state).typedDice).toEqual(["party"]);
  });

  test("faces that the dice do not have are refused", () => {
    const outcome = execute(stage("A r").state, {
      command: { ...attack, typedDice: true },
      answers: [{ faces: [7, 1] }],
    });
    expect(outcome).toEqual({ kind: "refused", reason: "That is not a roll of 2d6.", forcible: false });
  });
});

test("a command's changes, reversed, give back the state before it", () => {
  const { state } = stage("A r");
  const outcome = execute(state, { command: { type: "removeTokens", tokens: ["r"] } });
  expect(outcome.changes.map(({ table }) => table).sort()).toEqual(["characters", "tokens"]);
  expect(applyChanges(outcome.state, reverseChanges(outcome.changes))).toEqual(state);
});

test.each([
  [{ type: "constructor" }, "Riposte does not know that command."],
  [{ type: "move", token: "A", to: { x: 0.5, y: 0 } }, "The value for “x” does not fit."],
  [{ type: "move", token: "nobody", to: { x: 3, y: 0 } }, "That is no longer in the campaign."],
])("%j is refused with its reason", (command, reason) => {
  expect(execute(stage("A r").state, { command }).reason).toContain(reason);
});

describe("moving", () => {
  const far = { type: "move", token: "A", to: { x: 0, y: 8 } };

  test("out of a fight has no limit, and faces the token along its last step", () => {
    const { tokens } = executeAll(stage("A r").state, far);
    expect(tokens.get("A")).toMatchObject({ at: { x: 0, y: 8 }, facing: { x: 0, y: 1 } });
  });

  test("past the allowance is explained, and can be forced", () => {
    const { state } = stage("A r").turnOf("A");
    const reason = "That is 40 ft, and A has 30 ft left.";
    expect(execute(state, { command: far })).toEqual({ kind: "refused", reason, forcible: true });
    expect(execute(state, { command: far, force: true }).state.tokens.get("A").spent.feet).toBe(40);
  });

  test("onto the fallen is allowed only when forced", () => {
    const { state } = stage("A r", { sheets: { r: { maxHp: 1 } } }).run(damage("r", 1));
    const command = { ...far, to: { x: 1, y: 0 } };
    expect(execute(state, { command })).toMatchObject({
      reason: "Someone has fallen there.",
      forcible: true,
    });
    expect(execute(state, { command, force: true }).kind).toBe("done");
  });

  test("onto another token cannot be forced", () => {
    const outcome = execute(stage("A r").state, { command: { ...far, to: { x: 1, y: 0 } }, force: true });
    expect(outcome).toMatchObject({ kind: "refused", forcible: false });
  });
});

test("a locked door opens only when forced", () => {
  const door = { kind: "door", door: "locked", from: { x: 1, y: 0 }, to: { x: 1, y: 1 } };
  const { state } = stage("A r", { barriers: [door] });
  const command = { type: "swingDoor", door: [...state.barriers.keys()][0] };
  expect(execute(state, { command })).toMatchObject({ reason: "This door is locked.", forcible: true });
  expect(execute(state, { command, force: true }).state.barriers.get(command.door).door).toBe("open");
});

test("eight of a foe are numbered, grouped and set on cells of their own; more carry on the count", () => {
  const { state } = stage("A");
  const place = {
    type: "placeFoes",
    profile: state.game.stockFoes()[0],
    at: { x: 0, y: 0 },
    presence: "staged",
  };
  const { tokens } = executeAll(state, { ...place, count: 8 }, { ...place, count: 1 });
  const foes = [...tokens.values()].filter(({ id }) => id !== "A");
  expect(foes.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(new Set(foes.map(({ group }) => group)).size).toBe(2);
  expect(new Set([...tokens.values()].map(({ at }) => `${at.x},${at.y}`)).size).toBe(10);
});
