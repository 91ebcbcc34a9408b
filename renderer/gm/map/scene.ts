import { badgesOf, type Combatant, combatantsIn } from "../../../rules/engine/fight/combatant";
import type { Patch } from "../../../rules/engine/records/encounter";
import { rowOf, rowsIn, type State } from "../../../rules/engine/records/state";
import { remembered } from "../../../rules/engine/remembered";
import type { Scene, SceneToken } from "../../battlefield";

export type Emphasis = Pick<SceneToken, "active" | "selected" | "targeted" | "lifted">;

const cachedToken = remembered<SceneToken>();
const cachedPatches = remembered<Patch[]>();

export function sceneToken(combatant: Combatant, emphasis: Emphasis = {}): SceneToken {
  const { active, selected, targeted, lifted } = emphasis;
  return cachedToken(combatant, [active, selected, targeted, lifted], () => {
    const { id, name, side, token, character, status } = combatant;
    const { number, at, facing, height, presence, miniature } = token;
    return {
      ...{ id, name, side, number, at, facing, height, miniature },
      ...emphasis,
      size: character.size,
      portrait: character.portrait,
      posture: status.posture,
      health: { share: status.hp / status.maxHp, floor: Math.min(1, status.floor / status.maxHp) },
      badges: badgesOf(combatant),
      hidden: presence === "hidden",
      staged: presence === "staged",
    };
  });
}

/** An encounter as the GM sees it, but for its fog. Parts that have not changed are the same objects. */
export function sceneOf(state: State, encounter: string, emphasise?: (token: string) => Emphasis): Scene {
  const patches = rowsIn(state.patches, encounter);
  return {
    map: rowOf(state, "encounters", encounter).map,
    patches: cachedPatches(patches, [], () => patches.toSorted((a, b) => a.order - b.order)),
    props: rowsIn(state.props, encounter),
    strokes: rowsIn(state.strokes, encounter),
    barriers: rowsIn(state.barriers, encounter),
    tokens: combatantsIn(state, encounter).map((each) => sceneToken(each, emphasise?.(each.id))),
  };
}
