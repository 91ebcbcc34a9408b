import { useMemo, useState } from "preact/hooks";
import { boxAround, type Point, type Rect, rectOf } from "../../../rules/geometry";
import { openEncounter } from "../../../rules/records/lookup";
import { planOf } from "../../../rules/views/paper/map-plan";
import type { MapOrder } from "../../../rules/views/paper/print-order";
import { wholeCellsOf } from "../../../rules/views/paper/tiling";
import { PaintedMap } from "../../sheets/painted-map";
import { state } from "../store";
import { Button, Switch } from "../ui";

/** The room for the small map, in inches of the screen. */
const LONGEST_SIDE = 2.5;

/** Which part of the map is printed, and whether in little ink. */
export function MapOptions({ order, onChange }: { order: MapOrder; onChange(order: MapOrder): void }) {
  const { id, map } = openEncounter(state.value);
  const { width, height } = map.size;
  const plan = useMemo(() => planOf(state.value, id), [state.value, id]);
  const [drag, setDrag] = useState<{ from: Point; to: Point }>();
  const between = (from: Point, to: Point) => wholeCellsOf(map, rectOf(boxAround([from, to])));
  const part = drag ? between(drag.from, drag.to) : order.part;

  function placeOf({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: Element }): Point {
    const box = currentTarget.getBoundingClientRect();
    return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
  }

  const frameOf = (rect: Rect) => ({
    left: `${(100 * rect.x) / width}%`,
    top: `${(100 * rect.y) / height}%`,
    width: `${(100 * rect.width) / width}%`,
    height: `${(100 * rect.height) / height}%`,
  });

  return (
    <section class="map-options stack" aria-label="How to print the map">
      <div
        class="part-picker"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ from: placeOf(event), to: placeOf(event) });
        }}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: placeOf(event) })}
        onPointerUp={(event) => {
          const chosen = drag && between(drag.from, placeOf(event));
          setDrag(undefined);
          if (chosen && Math.max(chosen.width, chosen.height) > map.grid.size)
            onChange({ ...order, part: chosen });
        }}
      >
        <PaintedMap
          plan={plan}
          rect={{ x: 0, y: 0, width, height }}
          inches={LONGEST_SIDE * Math.min(1, width / height)}
        />
        {part && <i style={frameOf(part)} />}
      </div>
      <p class="muted">
        {part
          ? `${Math.round(part.width / map.grid.size)} × ${Math.round(part.height / map.grid.size)} inches`
          : "Drag over the map to print a part of it."}
      </p>
      {order.part && <Button onClick={() => onChange({ ...order, part: undefined })}>Whole map</Button>}
      <Switch on={order.littleInk ?? false} onChange={(littleInk) => onChange({ ...order, littleInk })}>
        Little ink
      </Switch>
    </section>
  );
}
