import { combatantsIn } from "../../engine/core/combatant";
import type { Library } from "../../engine/core/library";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { campaignOf } from "../../records/lookup";
import { heroesIn } from "../simulation/casualties";
import { isFighting } from "../simulation/ending";

/** "By the XP budget it is moderate: 2,300 XP, where low is 2,000, moderate 3,000 and high 4,400." */
export function budgetInWords(opening: State, library: Library): string | undefined {
  const foes = combatantsIn(opening, campaignOf(opening).encounter).filter(
    (each) => each.side === "foes" && (isFighting(each) || each.token.wave?.round),
  );
  const worth = sum(foes.map(({ character }) => library.experienceFor(character.sheet)));
  if (worth === 0) return undefined;
  const budgets = library.budgetFor(
    heroesIn(opening).map(({ character }) => opening.game.figureOf(character, "level") ?? 1),
  );
  const verdict =
    budgets.find(({ experience }) => worth <= experience)?.label ?? `above ${budgets.at(-1)?.label}`;
  const limits = budgets.map(({ label, experience }) => `${label} ${experience.toLocaleString("en")}`);
  return `By the XP budget it is ${verdict}: ${worth.toLocaleString("en")} XP, against ${limits.join(", ")}.`;
}
