import type { Side } from "../../geometry";
import { actionNamed, actionsLeft, actionsOn } from "../actions/offers";
import { type Combatant, combatantOf, isOut } from "../fight/combatant";
import { fightOf } from "../fight/fight";
import { dice } from "../play/dice";
import type { Play } from "../play/play";
import type { Declaration, Fight } from "../records/fight";
import { campaignOf, type State } from "../records/state";
import type { Rule } from "../rules/rule";

/** The GM rolls once for everyone who is not a player's. */
const teamOf = ({ side }: Combatant): Side => (side === "party" ? "party" : "foes");

/** The party's rank and the GM's. */
function rollForSides(play: Play): [number, number] {
  for (;;) {
    const party = play.roll(dice(1, 6), "The party: initiative", "party").total;
    const foes = play.roll(dice(1, 6), "The foes: initiative", "foes").total;
    if (party !== foes) {
      play.log({ text: `The ${party > foes ? "party goes" : "foes go"} first.` });
      return party > foes ? [2, 1] : [1, 2];
    }
    play.log({ text: "The sides tie, and roll again." });
  }
}

function ranksIn(play: Play, fight: Fight): [number, number] {
  const [known] = fight.places;
  if (!known) return rollForSides(play);
  const other = 3 - known.rank;
  return known.label === "Party" ? [known.rank, other] : [other, known.rank];
}

export function describeDeclaration(state: State, { action, target }: Declaration): string {
  const title = actionsOn(state).find(({ id }) => id === action)?.title ?? "Nothing";
  return target && state.tokens.has(target) ? `${title}: ${combatantOf(state, target).name}` : title;
}

function hasBecomeImpossible(state: State, { action, target }: Declaration): boolean {
  if (!actionsOn(state).some(({ id }) => id === action)) return true;
  if (!target) return false;
  if (!state.tokens.has(target)) return true;
  const { status, token } = combatantOf(state, target);
  return status.posture === "dead" || token.presence === "staged";
}

function loseImpossibleDeclarations(play: Play): void {
  const fight = play.state.fights.get(campaignOf(play.state).encounter);
  if (fight?.stage !== "act") return;
  const lost = fight.declarations.filter((each) => hasBecomeImpossible(play.state, each));
  if (lost.length === 0) return;
  play.put("fights", [{ ...fight, declarations: fight.declarations.filter((each) => !lost.includes(each)) }]);
  for (const { token } of lost) {
    const actor = combatantOf(play.state, token);
    if (isOut(actor) || actionsLeft(actor) === 0) continue;
    play.update("tokens", token, ({ spent }) => {
      spent.actions += 1;
    });
    play.log({
      text: `${actor.name}’s declared action has become impossible, and is lost.`,
      tokens: [token],
    });
  }
}

export const sideBasedTurns: Rule = {
  id: "side-based-turns",
  title: "Side by side",
  group: "Turn order",
  explanation: "Each side rolls a d6 each round, and the players all declare before any of them resolves.",
  rulings: [
    "The higher roll goes first; ties are rolled again.",
    "On the players’ turn everyone declares an action and its target. Once locked, they are resolved in any order and cannot be changed.",
    "A declared action that has become impossible is lost. Movement and free actions need no declaration.",
  ],
  ours: "With several actions in a turn, the declaration binds only until the declared one is taken.",
  turnOrder: {
    eachRound: true,
    declares: true,
    place(play, newcomers, fight) {
      const [party, foes] = ranksIn(play, fight);
      return newcomers.map((each) =>
        teamOf(each) === "party"
          ? { token: each.id, rank: party, label: "Party" }
          : { token: each.id, rank: foes, label: "Foes" },
      );
    },
  },

  objection(state, intent, cost) {
    const actor = combatantOf(state, intent.actor);
    const fight = fightOf(state, actor);
    if (!fight || actor.side !== "party" || cost === 0 || actionNamed(state, intent.action).reaction)
      return undefined;
    if (fight.stage === "declare") return "Lock the declarations before resolving any.";
    const declared = fight.declarations.find(({ token }) => token === actor.id);
    if (!declared) return actor.token.spent.actions === 0 ? `${actor.name} declared no action.` : undefined;
    const asDeclared =
      declared.action === intent.action && (!declared.target || declared.target === intent.target);
    return asDeclared ? undefined : `${actor.name} declared “${describeDeclaration(state, declared)}”.`;
  },

  afterAction(play, intent, cost) {
    const fight = fightOf(play.state, combatantOf(play.state, intent.actor));
    if (!fight) return;
    const isUsedUp = ({ token, action }: Declaration) =>
      token === intent.actor && (cost > 0 || action === intent.action);
    if (!fight.declarations.some(isUsedUp)) return;
    play.put("fights", [{ ...fight, declarations: fight.declarations.filter((each) => !isUsedUp(each)) }]);
  },

  afterCommand: loseImpossibleDeclarations,
};
