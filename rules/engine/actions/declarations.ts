import type { Declaration } from "../../records/fight";
import { type Intent, intentSchema } from "../core/action";
import { combatantOf } from "../core/combatant";
import { type Phrase, words } from "../core/phrase";
import type { State } from "../core/state";
import { findAction } from "./offers";

export function declaredIntent({ token, action, target, card }: Declaration): Intent {
  return intentSchema.parse({ ...card, actor: token, action, target });
}

export function describeDeclaration(state: State, declaration: Declaration): Phrase {
  const { target } = declaration;
  const title = findAction(state, declaredIntent(declaration))?.title ?? "Nothing";
  return target && state.tokens.has(target) ? words`${title}: ${combatantOf(state, target)}` : title;
}
