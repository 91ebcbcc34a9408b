import { placeOf } from "../../../rules/engine/fight/fight";
import { ranksOpenTo } from "../../../rules/engine/fight/reordering";
import { actor, select } from "../map/state/selection";
import { fight, send, state } from "../store";
import { useShortcut } from "../ui";

const DRAG_TYPE = "application/x-riposte-turn";

export function canReorder(): boolean {
  return fight.value !== undefined && ranksOpenTo(state.value, fight.value).length > 1;
}

/** For the row of a token that has a place in the order. */
export function dragging(token: string) {
  return {
    draggable: true,
    onDragStart: (event: DragEvent) => event.dataTransfer?.setData(DRAG_TYPE, token),
  };
}

/** For the turn with this rank, on which a row can be dropped. */
export function dropping(rank: number) {
  const isRow = (event: DragEvent) => event.dataTransfer?.types.includes(DRAG_TYPE) ?? false;
  const highlight = (event: DragEvent, on: boolean) =>
    (event.currentTarget as Element).toggleAttribute("data-drop", on);
  return {
    onDragOver(event: DragEvent) {
      if (!isRow(event)) return;
      event.preventDefault();
      highlight(event, true);
    },
    onDragLeave: (event: DragEvent) => highlight(event, false),
    onDrop(event: DragEvent) {
      highlight(event, false);
      const token = event.dataTransfer?.getData(DRAG_TYPE);
      if (token) void send({ type: "moveInOrder", token, rank });
    },
  };
}

async function moveActor(by: number): Promise<void> {
  const [current, mover] = [fight.peek(), actor.peek()];
  const place = current && mover && placeOf(current, mover.id);
  if (!place) return;
  const ranks = ranksOpenTo(state.peek(), current);
  const rank = ranks[ranks.indexOf(place.rank) + by];
  // It stays selected even if the turn passes on, so that the next press moves it again.
  if (rank !== undefined && (await send({ type: "moveInOrder", token: place.token, rank })))
    select([place.token]);
}

export function useReorderingKeys(isOn: boolean): void {
  useShortcut(isOn ? { key: "PageUp", does: "Act earlier in the order" } : undefined, () => moveActor(-1));
  useShortcut(isOn ? { key: "PageDown", does: "Act later in the order" } : undefined, () => moveActor(1));
}
