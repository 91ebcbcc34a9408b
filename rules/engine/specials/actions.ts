import { memoByIdentity } from "../../basics/memo-by-identity";
import { campaignOf } from "../../records/lookup";
import { isArea, type Special } from "../../records/special";
import type { Action } from "../core/action";
import type { Combatant } from "../core/combatant";
import type { State } from "../core/state";
import { spendExtra, whySpent } from "../fight/economy";
import { describeSpecial } from "./describe";
import { planSpecial } from "./plan";
import { setUsesLeft, usesLeft, whyUsedUp } from "./uses";

/** The action of an intent that brings its own special. */
export const STUNT = "stunt";

/** Leads the id of a stunt or hazard that is open to anyone. */
export const STOCK = "stock";

const ICONS = {
  spell: "fire-spell-cast",
  item: "health-potion",
  ability: "star-swirl",
  stunt: "acrobatic",
  hazard: "tripwire",
};

function targetOf(special: Special): Action["target"] {
  if (isArea(special)) return special.aim === "aura" ? undefined : "area";
  if (special.kind === "hazard") return undefined;
  return special.aim === "foe" || special.aim === "ally" ? special.aim : undefined;
}

/** A special as an ordinary action, so that the card, odds, undo and tactics need know nothing of it. */
export function actionFrom(special: Special, own: Pick<Action, "id" | "summary"> & Partial<Action>): Action {
  const isHazard = special.kind === "hazard";
  const extra =
    !isHazard && (special.cost === "bonus" || special.cost === "reaction") ? special.cost : undefined;
  return {
    title: special.name,
    icon: ICONS[special.kind],
    cost: special.cost === "actions" && !isHazard ? special.actions : 0,
    target: targetOf(special),
    reaction: extra === "reaction",
    anytime: isHazard,
    special,
    barred: (_, actor) => whyUsedUp(actor, special) ?? (extra && whySpent(actor, extra)),
    plan(situation) {
      const { actor } = situation;
      const plan = planSpecial(situation, special);
      return {
        ...plan,
        resolve(play) {
          const left = usesLeft(actor, special);
          if (left) setUsesLeft(play, actor, special, left - 1);
          if (extra) spendExtra(play, actor, extra);
          plan.resolve(play);
        },
      };
    },
    ...own,
  };
}

const cachedActions = memoByIdentity<Action[]>();

/** Ids go by name, so that one stays with its special when the list is put in another order. */
function actionsFrom(state: State, list: readonly Special[], prefix: string): Action[] {
  return cachedActions(list, [state.campaign, prefix], () =>
    list.map((special, index) => {
      const twins = list.slice(0, index).filter(({ name }) => name === special.name).length;
      const id = `${prefix}:${special.name.slice(0, 80)}${twins > 0 ? `:${twins}` : ""}`;
      return actionFrom(special, { id, summary: describeSpecial(state, special) });
    }),
  );
}

/** A combatant's own specials, then the campaign's house rules, then the stunts and hazards that anyone may meet. */
export function specialActionsOf(state: State, { character }: Combatant): Action[] {
  const { stunts } = campaignOf(state);
  const stock = actionsFrom(state, state.game.outcomes.stock(), STOCK).filter(
    ({ special, title }) =>
      (special?.kind === "stunt" || special?.kind === "hazard") && !stunts.some(({ name }) => name === title),
  );
  return [
    ...actionsFrom(state, character.specials, "special"),
    ...actionsFrom(state, stunts, "house"),
    ...stock,
  ];
}

export function stuntAction(state: State, stunt: Special): Action {
  return actionFrom(stunt, { id: STUNT, summary: describeSpecial(state, stunt) });
}
