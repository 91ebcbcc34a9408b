import type { Portrait as Likeness } from "../../rules/engine/records/character";
import type { Side } from "../../rules/geometry";
import { GameIcon } from "./game-icon";
import "./portrait.css";

/** `size` is any CSS length, or pixels. */
export function Portrait({ of, side, size = 28 }: { of: Likeness; side?: Side; size?: number | string }) {
  const length = typeof size === "number" ? `${size}px` : size;
  return (
    <span class="portrait" data-side={side} style={{ "--size": length }}>
      {"icon" in of ? (
        <GameIcon name={of.icon} size="68%" />
      ) : (
        <img src={`riposte://picture/${of.picture.id}/0/0/0`} alt="" />
      )}
    </span>
  );
}
