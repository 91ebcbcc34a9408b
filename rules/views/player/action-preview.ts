import { declarationOf } from "../../commands/declaring";
import { aimsAtCreature, type Offer, type Proposal } from "../../engine/actions/offers";
import { candidatesFor, tryProposing } from "../../engine/actions/targets";
import type { Action, Choice, Intent } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { describeDice } from "../../engine/dice/dice";
import { boardOf } from "../../engine/fight/board";
import { fightOf, isActing } from "../../engine/fight/fight";
import { distance } from "../../geometry";
import type { Gestures } from "../tv/gestures";
import type { PlayerKnowledge } from "../tv/player-view";
import { checkLines } from "./check-lines";
import { isStunt } from "./offers";
import { isKnownCell } from "./phone-map";
import type { Card, CardLine } from "./phone-view";
import type { Preview } from "./preview";
import { publicStateOf } from "./public-state";

const MOST_TARGETS = 12;

export function isDeclaring(state: State, hero: Combatant, { reaction }: Action): boolean {
  return fightOf(state, hero)?.stage === "declare" && isActing(state, hero) && !reaction;
}

/** A choice that is typed, such as a difficulty, is the GM's. */
export function playersChoices({
  choices = [],
}: Pick<Proposal, "choices">): Required<Omit<Choice, "compare">>[] {
  return choices.flatMap(({ id, label, value, options = [] }) =>
    options.length > 1 ? [{ id, label, value, options }] : [],
  );
}

function targetsFor(knowledge: PlayerKnowledge, hero: Combatant, action: Action) {
  const state = publicStateOf(knowledge);
  const board = boardOf(state, knowledge.encounter);
  const listed = candidatesFor(state, action, hero).flatMap(({ id, figure }) => {
    const seen = knowledge.cast.get(id);
    return seen ? [{ seen, feet: distance(board, hero.figure, figure) }] : [];
  });
  return listed.slice(0, MOST_TARGETS).map(({ seen, feet }) => ({
    id: seen.id,
    label: seen.name,
    note: feet > 0 ? `${feet} ft · ${seen.health.text}` : seen.health.text,
  }));
}

/** The card of an action that has yet to be aimed. */
function unaimed(knowledge: PlayerKnowledge, hero: Combatant, { action, barred }: Offer): Preview {
  const lines = action.feature ? [{ text: action.summary }] : [];
  const card: Card = { title: action.title, lines, choices: [], objection: barred, marks: {} };
  if (barred) return { card, gestures: {} };
  if (!aimsAtCreature(action))
    return { card: { ...card, hint: "Tap the map where it falls." }, gestures: {} };
  const targets = targetsFor(knowledge, hero, action);
  const hint = targets.length > 0 ? undefined : "There is nobody in sight.";
  return { card: { ...card, targets, hint, marks: { rings: targets.map(({ id }) => id) } }, gestures: {} };
}

function linesOf({ action, actor, check, isSave, notes = [], parts }: Proposal): CardLine[] {
  const caught = parts?.filter(({ included }) => included).map(({ target }) => target);
  const hasFriends = caught?.some(({ side }) => side === actor.side) && parts?.some(({ harmful }) => harmful);
  const lines: CardLine[] = [
    ...(check && !isSave ? checkLines(check) : []),
    ...notes.map((text) => ({ text })),
  ];
  if (caught) {
    const text = `Catches ${caught.map(({ name }) => name).join(", ") || "nobody that you see"}`;
    lines.unshift({ text, tone: hasFriends ? "bad" : undefined });
  }
  return lines.length > 0 ? lines : [{ text: action.summary }];
}

function gesturesOf({ actor, target, missile, area, parts = [], intent }: Proposal): Gestures {
  return {
    aim: target.id === actor.id ? undefined : { actor: actor.id, target: target.id, missile },
    area: area && { actor: actor.id, cells: area, caught: parts.map((part) => part.target.id) },
    intent,
  };
}

function buttonFor({ action, check, isSave }: Proposal): string {
  return check && !isSave ? `Roll ${describeDice(check.dice, check.bonus)}` : action.title;
}

/** `isLocked` for a declared action, whose choices stand. */
export function previewAction(
  knowledge: PlayerKnowledge,
  hero: Combatant,
  offer: Offer,
  intent: Intent,
  isLocked: boolean,
): Preview {
  const state = publicStateOf(knowledge);
  const plan = tryProposing(state, intent);
  if (!plan) return unaimed(knowledge, hero, offer);

  const { action, target } = plan;
  const declares = isDeclaring(state, hero, action);
  // A declared target may be out of reach, since the move comes later.
  const objection = declares ? offer.barred : plan.objection;
  const shown = Object.fromEntries((plan.choices ?? []).map(({ id, value }) => [id, value]));
  const act = {
    type: "act",
    ...plan.intent,
    choices: { ...shown, ...(isLocked && intent.choices) },
  } as const;
  const [button, command] = declares ? ["Declare", declarationOf(plan.intent, plan)] : [buttonFor(plan), act];
  const aimedAt = target.id === hero.id ? undefined : knowledge.cast.get(target.id);
  const choices = (isLocked ? [] : playersChoices(plan)).map(({ id, label, value, options }) => ({
    id,
    label,
    picked: options.findIndex((option) => option.value === value),
    options: options.map((option) => ({ label: option.label, note: option.note, closed: option.closed })),
  }));
  const caught = plan.parts?.flatMap((part) => knowledge.cast.get(part.target.id)?.id ?? []).sort();
  const opensHostilities = !fightOf(state, hero) && action.target !== undefined && action.target !== "ally";
  const picks = choices.flatMap(({ picked, options }, index) =>
    index === 0 || picked > 0 ? (options[picked]?.label ?? []) : [],
  );
  return {
    summary: `${action.title}${aimedAt ? ` on ${aimedAt.name}` : ""}${picks.length > 0 ? ` (${picks.join(", ")})` : ""}`,
    card: {
      title: aimedAt ? `${action.title}: ${aimedAt.name}` : action.title,
      lines: linesOf(plan),
      choices,
      objection,
      button: objection ? undefined : button,
      hasDice: !declares && (plan.check !== undefined || plan.harmful || plan.parts !== undefined),
      marks: {
        cells: plan.area?.filter((cell) => isKnownCell(knowledge, cell)),
        rings: caught ?? (aimedAt && [aimedAt.id]),
        lineTo: aimedAt?.id,
      },
    },
    gestures: gesturesOf(plan),
    command: objection ? undefined : command,
    // Nothing tells whether a reaction has had its cause.
    needsRuling: !declares && (action.reaction || isStunt(action) || opensHostilities),
  };
}
