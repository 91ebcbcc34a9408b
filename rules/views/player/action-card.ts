import { aimsAtCreature, type Offer, type Proposal } from "../../engine/actions/offers";
import { areaOfAction, candidatesFor } from "../../engine/actions/targets";
import type { Action, Choice, Intent } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { SHAPE } from "../../engine/features/aim";
import { describeAim } from "../../engine/features/sentences";
import { boardOf } from "../../engine/fight/board";
import { distance } from "../../geometry";
import { flattened, isLaidOnPlace } from "../../records/features/nesting";
import { effectOf } from "../own-figures";
import type { PlayerKnowledge } from "../tv/player-view";
import { checkLines } from "./check-lines";
import { isKnownCell } from "./phone-map";
import type { Card, CardLine } from "./phone-view";
import { publicStateOf } from "./public-state";

const MOST_TARGETS = 12;

/** A choice that is typed, such as a difficulty, is the GM's. */
export function playersChoices({
  choices = [],
}: Pick<Proposal, "choices">): Required<Omit<Choice, "compare">>[] {
  return choices.flatMap(({ id, label, value, options = [] }) =>
    options.length > 1 ? [{ id, label, value, options }] : [],
  );
}

/** Whether its user picks whom it takes. An area takes all who are in it, unless it has a number of targets. */
export function takesPicks({ parts, area, action }: Proposal): boolean {
  return parts !== undefined && (!area || action.feature?.activity?.targets !== undefined);
}

/** A straight wall takes two taps: where it starts, and where it runs to. */
export function isTurnable(action: Action, { area, choices }: Intent): boolean {
  return areaOfAction(action)?.shape === "wall" && choices[SHAPE] !== "ring" && !area?.endsThere;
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

export function unaimedCard(knowledge: PlayerKnowledge, hero: Combatant, { action, barred }: Offer): Card {
  const { feature } = action;
  const texts = feature ? [describeAim(feature), effectOf(publicStateOf(knowledge), action, hero)] : [];
  const lines = texts.filter(Boolean).map((text) => ({ text }));
  const card: Card = { title: action.title, lines, choices: [], objection: barred, marks: {} };
  if (barred) return card;
  if (!aimsAtCreature(action)) return { ...card, hint: "Tap the map where it falls." };
  const targets = targetsFor(knowledge, hero, action);
  const hint = targets.length > 0 ? undefined : "There is nobody in sight.";
  return { ...card, targets, hint, marks: { rings: targets.map(({ id }) => id) } };
}

const isForPlace = ({ feature }: Action) => flattened(feature?.activity?.steps ?? []).some(isLaidOnPlace);

function linesOf(state: State, plan: Proposal): CardLine[] {
  const { action, actor, check, isSave, notes = [], parts } = plan;
  const lines: CardLine[] = [
    ...(check && !isSave ? checkLines(check) : []),
    ...notes.map((text) => ({ text })),
  ];
  if (parts && !takesPicks(plan)) {
    const harmed = parts.filter(({ target, harmful }) => harmful && target.side === actor.side);
    const others = parts.filter((part) => !harmed.includes(part));
    const namesOf = (those: typeof parts) => those.map(({ target }) => target.name).join(", ");
    if (others.length > 0 || (harmed.length === 0 && !isForPlace(action)))
      lines.unshift({ text: `Catches ${namesOf(others) || "nobody that you see"}` });
    if (harmed.length > 0) lines.unshift({ text: `Harms your own side: ${namesOf(harmed)}`, tone: "bad" });
  }
  if (isTurnable(action, plan.intent)) lines.unshift({ text: "Tap where it should end" });
  return lines.length > 0 ? lines : [{ text: effectOf(state, action, actor) }];
}

/** All of a plan's card but its foot. */
export function aimedCard(knowledge: PlayerKnowledge, plan: Proposal): Card {
  const { action, actor, target, parts, area } = plan;
  const aimedAt = target.id === actor.id ? undefined : knowledge.cast.get(target.id);
  const open = parts?.flatMap(({ target: { id }, included }) => {
    const seen = knowledge.cast.get(id);
    return seen ? { id: seen.id, label: seen.name, isPicked: included } : [];
  });
  return {
    title: aimedAt && !parts ? `${action.title}: ${aimedAt.name}` : action.title,
    lines: linesOf(publicStateOf(knowledge), plan),
    choices: playersChoices(plan).map(({ id, label, value, options }) => ({
      id,
      label,
      picked: options.findIndex((option) => option.value === value),
      options: options.map((option) => ({ label: option.label, note: option.note, closed: option.closed })),
    })),
    picks: takesPicks(plan) ? open : undefined,
    marks: {
      cells: area?.filter((cell) => isKnownCell(knowledge, cell)),
      rings: open?.flatMap(({ id, isPicked }) => (isPicked ? id : [])) ?? (aimedAt && [aimedAt.id]),
      lineTo: aimedAt?.id,
    },
  };
}
