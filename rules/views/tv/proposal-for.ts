import { memoByIdentity } from "../../basics/memo-by-identity";
import { Refusal } from "../../basics/refusal";
import { type Proposal, propose } from "../../engine/actions/offers";
import type { Intent } from "../../engine/core/action";
import type { State } from "../../engine/core/state";

const cachedProposal = memoByIdentity<Proposal | undefined>();

/** The action on the GM's card, if it still makes sense: the card may be a step behind the records. */
export function proposalFor(state: State, intent: Intent): Proposal | undefined {
  return cachedProposal(state, [JSON.stringify(intent)], () => {
    try {
      return propose(state, intent);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  });
}
