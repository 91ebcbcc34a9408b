import { getOrCreate } from "../../../../rules/basics/get-or-create";
import { likelyFeatures } from "../../../../rules/engine/actions/likely-features";
import { type Offer, offersFor } from "../../../../rules/engine/actions/offers";
import type { Action } from "../../../../rules/engine/core/action";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { rulesOn } from "../../../../rules/engine/core/rules-on";
import { summaryOf } from "../../../../rules/engine/features/actions";
import { isLimited, usesLeft } from "../../../../rules/engine/features/resources";
import { describeSteps, describeUses } from "../../../../rules/engine/features/sentences";
import type { Feature } from "../../../../rules/records/features/feature";
import { state } from "../../store";
import type { Entry } from "../../ui";
import { card } from "../card";
import { arm } from "../card/picking";
import { carryOut } from "../card/sending";
import { chosen, nameOfAll } from "../card/subjects";
import { CHECKS } from "./check-entries";
import { listSubjects, pointedTarget } from "./list-state";

const GROUPS = {
  spell: "Spells",
  item: "Features",
  ability: "Features",
  stunt: "Stunts",
  hazard: "Hazards",
};
const VERBS = { spell: "cast spell", item: "drink use item", ability: "use", stunt: "try", hazard: "trap" };

function groupOf({ feature, id }: Action): string {
  if (feature) return GROUPS[feature.kind ?? "ability"];
  return id === "check" || id === "contest" ? CHECKS.group : "Actions";
}

function costNote(feature: Feature, left?: number): string | undefined {
  if (left !== undefined) return `${left} left`;
  return isLimited(feature) ? describeUses(feature) : undefined;
}

const gists = new WeakMap<Feature, string>();

/** A line has room for a few words, and most spells' sentences begin alike. So it says what the spell does. */
function gistOf(feature?: Feature): string | undefined {
  const steps = feature?.kind === "spell" && feature.activity?.steps;
  if (!steps || steps.length === 0) return undefined;
  return getOrCreate(gists, feature, () =>
    describeSteps(state.peek(), steps)
      .map((line) => line.replace(/\.$/, ""))
      .join(". "),
  );
}

function entryFor({ action, barred }: Offer, actor: Combatant, others: readonly Combatant[]): Entry {
  const { id, title, icon, key, feature, keywords = "" } = action;
  const summary = summaryOf(state.peek(), action);
  const left = feature && usesLeft(actor.character, feature);
  const target = pointedTarget(action.target)?.id;
  const group = others.map((other) => other.id);
  return {
    group: groupOf(action),
    title,
    icon,
    note: [feature && costNote(feature, left), gistOf(feature) ?? summary].filter(Boolean).join(". "),
    keywords: feature ? VERBS[feature.kind ?? "ability"] : `${keywords} ${summary}`,
    shortcut: key,
    barred,
    run: () =>
      arm(card, id, { actor: actor.id, ...(group.length > 0 && { group }), ...(target && { target }) }),
  };
}

/** A potion is drunk at once, unless it would heal nothing. A second entry hands it to someone else. */
function potionEntries(entry: Entry, { id, feature }: Action, { id: actor, status }: Combatant): Entry[] {
  const friend = pointedTarget("ally");
  const isWasted = status.hp >= status.maxHp && feature?.activity?.steps.every(({ kind }) => kind === "heal");
  function drink(): void {
    arm(card, id, { actor, target: actor });
    if (!isWasted && !card.proposal.peek()?.objection && !card.proposal.peek()?.check) void carryOut(card);
  }
  const give = () => arm(card, id, { actor, target: friend?.id });
  return [
    { ...entry, run: drink },
    {
      ...entry,
      title: `Give ${entry.title} to ${friend?.name ?? "a friend"}`,
      keywords: undefined,
      run: give,
    },
  ];
}

/** For several, only what they can face together. */
function entriesOf([actor, ...others]: readonly Combatant[], wanted: (action: Action) => boolean): Entry[] {
  if (!actor) return [];
  const suitsAll = ({ id, feature }: Action) => id === "check" || feature?.kind === "hazard";
  const offers = offersFor(state.value, actor);
  // Once the action is spent, what takes only a bonus action comes first.
  const likely = likelyFeatures(state.value, actor, offers);
  return [...new Set([...likely.filter(({ barred }) => !barred), ...likely, ...offers])]
    .filter(({ action }) => wanted(action) && (others.length === 0 || suitsAll(action)))
    .flatMap((offer) => {
      const entry = entryFor(offer, actor, others);
      const isPotion = offer.action.feature?.kind === "item" && offer.action.target === "ally";
      return isPotion ? potionEntries(entry, offer.action, actor) : entry;
    });
}

/** A hazard or a surrender is nobody's turn, so like a condition it is for whoever is pointed at. */
const befalls = (action: Action) => Boolean(action.anytime) && groupOf(action) !== CHECKS.group;

/** They are settings of an attack's card, so they are listed only for a search. */
function attackVariants([actor, ...others]: readonly Combatant[]): Entry[] {
  if (!actor || others.length > 0) return [];
  const offers = offersFor(state.value, actor);
  const target = pointedTarget("foe")?.id;
  return rulesOn(state.value)
    .flatMap((rule) => rule.attackVariants?.(state.value, actor) ?? [])
    .flatMap(({ choices, action = state.value.game.attackAction, ...variant }) =>
      offers
        .filter((offer) => offer.action.id === action)
        .map(({ barred }) => ({
          ...variant,
          group: "Actions",
          keywords: variant.note,
          barred,
          run: () => arm(card, action, { actor: actor.id, choices, ...(target && { target }) }),
        })),
    );
}

export function actionEntries(typed: string): Entry[] {
  const subjects = listSubjects.value;
  return [
    ...entriesOf(chosen(), (action) => !befalls(action)),
    ...(typed ? attackVariants(chosen()) : []),
    ...entriesOf(subjects, befalls).map((entry) => ({
      ...entry,
      note: `${nameOfAll(subjects)}: ${entry.note}`,
    })),
  ];
}
