import { Radar } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../rules/geometry";
import { call } from "../bridge";
import { field } from "../map/state/field";
import { type Tool, useTool } from "../map/state/tools";
import { IconButton, useShortcut, warn } from "../ui";

async function ping(at: Point): Promise<void> {
  if (await call("tv.ping", at)) field.peek()?.play({ kind: "ping", at });
  else warn("The players did not see that: the TV is not live on this encounter.");
}

/** The key pings what is under the pointer; the button waits for a click. */
export function Ping() {
  const [armed, setArmed] = useState(false);
  const pointedAt = useRef<Point>(undefined);
  const tool = useMemo((): Tool => {
    const hover: Tool["hover"] = (pointer) => {
      pointedAt.current = pointer?.at;
    };
    if (!armed) return { hover, press: () => undefined };
    return {
      hover,
      cursor: "crosshair",
      press: ({ at }) => {
        ping(at).catch(warn);
        return { end: () => setArmed(false) };
      },
    };
  }, [armed]);
  useTool(tool);
  useShortcut({ key: ".", does: "Ping the spot under the pointer" }, () => {
    if (pointedAt.current) ping(pointedAt.current).catch(warn);
    else setArmed(!armed);
  });
  useShortcut(armed ? { key: "Escape" } : undefined, () => setArmed(false));
  return (
    <IconButton label="Ping a spot (.)" icon={Radar} aria-pressed={armed} onClick={() => setArmed(!armed)} />
  );
}
