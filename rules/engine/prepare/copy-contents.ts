import { paintKnown } from "../fog/known-ground";
import type { Play } from "../play/play";
import type { Character } from "../records/character";
import { rowOf, rowsIn } from "../records/state";

/** The party is shared with the original. Foes are copied as they stand, but no fight is on. */
function copyTokens(play: Play, from: string, encounter: string): void {
  const extras: Character[] = [];
  const tokens = rowsIn(play.state.tokens, from).map((token) => {
    const copy = { ...token, id: play.newId("token"), encounter, spent: { actions: 0, feet: 0 } };
    const character = rowOf(play.state, "characters", token.character);
    if (character.role !== "extra") return copy;
    const extra = { ...character, id: play.newId("character"), conditions: [] };
    extras.push(extra);
    return { ...copy, character: extra.id };
  });
  play.put("characters", extras);
  play.put("tokens", tokens);
}

export function copyContents(play: Play, from: string, encounter: string): void {
  const newIds = new Map<string, string>();

  function copiesOf<R extends { id: string; encounter: string }>(
    table: ReadonlyMap<string, R>,
    kind: string,
  ) {
    return rowsIn(table, from).map((row) => {
      const id = play.newId(kind);
      newIds.set(row.id, id);
      return { ...row, id, encounter };
    });
  }

  play.put("patches", copiesOf(play.state.patches, "patch"));
  play.put("strokes", copiesOf(play.state.strokes, "stroke"));
  play.put("props", copiesOf(play.state.props, "prop"));
  const barriers = copiesOf(play.state.barriers, "barrier").map((barrier) =>
    barrier.prop ? { ...barrier, prop: newIds.get(barrier.prop) } : barrier,
  );
  play.put("barriers", barriers);
  copyTokens(play, from, encounter);
  const fog = play.state.fog.get(from);
  if (fog) play.put("fog", [{ ...fog, id: encounter }]);
  for (const { mode, mask } of rowsIn(play.state.clearings, from))
    paintKnown(play, { id: encounter, mode }, mask, true);
}
