import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { execute } from "../../commands/execute";
import { actionOf } from "../../engine/actions/offers";
import { combatantsIn } from "../../engine/core/combatant";
import { requestsOf } from "../../engine/dice/questions";
import { isActing } from "../../engine/fight/fight";
import { centreOf } from "../../geometry";
import { campaignOf, partyOf } from "../../records/lookup";
import { sampleCampaign } from "../../samples";
import { playerMessageSchema } from "./messages";
import { TestTable } from "./testing";

const SAMPLES = Object.fromEntries(
  ["martial", "dynamic", "classic"].map((game) => [game, sampleCampaign(game)]),
);
const GMS_ACTIONS = ["check", "contest", "stunt", "surrender", "door"];

const one = (list, number) => list[number % list.length];

/** Each is made from what some phone is offered, not always its own, so that most get past the first check. */
const MESSAGES = {
  tap: ({ map }, a, b) => {
    const { at } = one(map.tokens, a);
    return { at: centreOf(map.grid, { x: at.x + (b % 3) - 1, y: at.y + ((b >> 2) % 3) - 1 }) };
  },
  pick: ({ actions }, a) => ({ action: one([...actions.map(({ id }) => id), ...GMS_ACTIONS], a) }),
  aim: ({ map }, a, b) => ({ token: b % 5 ? one(map.tokens, a).id : `token-${a % 40}` }),
  choose: ({ card }, a, b) => ({
    choice: one([...(card?.choices ?? []), { id: "difficulty" }], a).id,
    option: b % 4,
  }),
  hero: ({ sheet }) => ({ hero: sheet.id }),
  cancel: () => ({}),
  confirm: ({ card }, a) => ({ id: card?.id ?? a % 9 }),
  next: ({ turn }, a) => ({ id: turn.next?.id ?? a % 9 }),
  answer: ({ question }, a, b) => ({
    id: question?.id ?? a % 9,
    option: a % 3,
    typed: b % 2 ? String(b % 30) : undefined,
  }),
};

const step = fc.record({
  type: fc.constantFrom(...Object.keys(MESSAGES), "tap", "pick", "aim", "confirm", "confirm", "answer"),
  /** Mostly whoever is up. */
  sender: fc.nat(15),
  looksAtAnother: fc.constantFrom(false, false, false, true),
  a: fc.nat(),
  b: fc.nat(),
});

function expectOwnLegalPlay(state, hero, { command, force, answers, sameDice, generator, ownDice }) {
  expect([force, answers, sameDice, generator]).toEqual([undefined, undefined, undefined, undefined]);
  expect(Object.keys(ownDice)).toEqual([hero]);
  const own = combatantsIn(state, campaignOf(state).encounter).find(({ character }) => character.id === hero);
  expect(["act", "move", "nextTurn", "swingDoor"]).toContain(command.type);
  expect(isActing(state, own)).toBe(true);
  if (command.type !== "swingDoor") expect(command.actor ?? command.token).toBe(own.id);
  if (command.type !== "act") return;
  expect(GMS_ACTIONS).not.toContain(command.action);
  expect([command.switches, command.adHoc, command.edge, command.stunt, command.typedDice]).toEqual([
    {},
    0,
    undefined,
    undefined,
    undefined,
  ]);
  if (command.area && !actionOf(state, command).feature.activity.targets)
    expect(command.spared).toBeUndefined();
}

function play(game, steps) {
  const table = new TestTable(SAMPLES[game]);
  const { session } = table;
  const phones = partyOf(table.state).map(({ id }, index) => table.join([id], { ownDice: index % 2 === 0 }));
  const [submit, answer] = [vi.spyOn(session, "submit"), vi.spyOn(session, "answer")];
  let deeds = 0;
  for (const { type, sender, looksAtAnother, a, b } of steps) {
    const up = phones.find(({ view }) => view.question) ?? phones.find(({ view }) => view.turn.isYours);
    const phone = phones[sender] ?? up ?? phones[0];
    const { view } = looksAtAnother ? one(phones, a) : phone;
    const { state, pending } = session;
    vi.clearAllMocks();
    phone.say(playerMessageSchema.parse({ type, ...MESSAGES[type](view, a, b) }));

    const [hero] = phone.seat.heroes;
    for (const [submission] of submit.mock.calls) {
      expectOwnLegalPlay(state, hero, submission);
      if (execute(state, submission).kind === "refused") expect(session.state).toBe(state);
    }
    for (const [, { line }] of answer.mock.calls) {
      const { token } =
        pending.question.kind === "roll" ? requestsOf(pending.question)[line] : pending.question;
      expect(state.tokens.get(token).character).toBe(hero);
    }
    const calls = submit.mock.calls.length + answer.mock.calls.length;
    if (calls === 0) expect([session.state === state, session.pending?.id]).toEqual([true, pending?.id]);
    deeds += calls;
    if (!up && session.pending) session.cancelQuestion();
    else if (!up) table.run({ type: "nextTurn" });
  }
  return deeds;
}

test.each(Object.keys(SAMPLES))(
  "in %s, no message changes anything but through its own hero's legal play",
  async (game) => {
    let deeds = 0;
    const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
      deeds += play(game, steps);
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
    expect(deeds).toBeGreaterThan(30);
  },
);

test.each([
  { type: "confirm", id: 1, force: true },
  { type: "pick", action: "attack", adHoc: 5 },
  { type: "tap", at: { x: 1e9, y: 0 } },
  { type: "undo" },
  { type: "damage", tokens: ["r"], amount: 9 },
])("%j is no message of a player's", (message) => {
  expect(playerMessageSchema.safeParse(message).success).toBe(false);
});
