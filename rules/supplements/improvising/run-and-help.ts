import type { Action } from "../../engine/core/action";
import { words } from "../../engine/core/phrase";
import { addCondition } from "../../engine/fight/conditions";
import { actionFrom } from "../../engine/specials/actions";
import { specialSchema } from "../../records/special";
import { isFighting } from "./ordinary-actions";

/** For a game in which moving costs no action. */
export const run: Action = {
  id: "run",
  title: "Run",
  serves: "speed",
  summary: "Spend the action on a second move.",
  onPaper: (_, { status }) => `Move ${2 * status.speed} ft in all.`,
  icon: "sprint",
  cost: 1,
  suits: isFighting,
  plan: ({ actor: runner }) => ({
    resolve(play) {
      const changes = { speed: runner.status.speed };
      addCondition(play, runner, {
        id: "running",
        label: "Running",
        icon: "sprint",
        expires: "turn-end",
        changes,
      });
      play.log({ text: words`${runner} runs.`, headline: words`${runner} runs` });
    },
  }),
};

const HELPING = specialSchema.parse({
  name: "Help",
  aim: "ally",
  outcomes: [{ kind: "condition", name: "Helped", actions: 1, ends: "rounds", rounds: 1 }],
});

const helping = actionFrom(HELPING, {
  id: "help",
  summary: "Give a friend beside you +1 to all actions on their next turn.",
  icon: "hand",
  suits: isFighting,
});

export const help: Action = {
  ...helping,
  plan(situation) {
    const plan = helping.plan(situation);
    const isAlone = situation.actor.id === situation.target.id;
    return isAlone ? { ...plan, objection: "Pick a friend to help." } : plan;
  },
};
