import type { Grid } from "../../../rules/geometry";
import { facingAngle, middleOf } from "../../../rules/geometry/grid/grid";
import type { PhoneToken } from "../../../rules/views/player/phone-view";
import { iconAddress, portraitAddress } from "../art";

const MOST_BADGES = 3;

/** Sides differ by shape as well as by colour. Each is drawn 100 across. */
const SHAPES = {
  party: "M0-44a44 44 0 1 0 .01 0z",
  foes: "M-19-44H19L44-19V19L19 44H-19L-44 19V-19z",
  neutral: "M-28-42H28Q42-42 42-28V28Q42 42 28 42H-28Q-42 42-42 28V-28Q-42-42-28-42z",
};

export const widthOf = (grid: Grid, { size }: PhoneToken): number =>
  grid.size * (grid.kind === "square" ? size : 1 + (size - 1) * 0.75);

export function Token({ grid, of }: { grid: Grid; of: PhoneToken }) {
  const { name, number, colour, side, facing, portrait, posture, health, badges, isUp } = of;
  const { x, y } = middleOf(grid, of);
  const half = "icon" in portrait ? 29 : 38;
  return (
    <g
      class="token"
      aria-label={`${name}, ${health.text}`}
      data-side={side}
      data-posture={posture}
      style={{ "--side": colour, transform: `translate(${x}px, ${y}px) scale(${widthOf(grid, of) / 100})` }}
    >
      {isUp && <circle class="up" r="53" />}
      <path
        class="facing"
        d="M42-13 58 0 42 13z"
        transform={`rotate(${(facingAngle(grid, facing) * 180) / Math.PI})`}
      />
      <path class="body" d={SHAPES[side]} />
      <image
        class="face"
        href={portraitAddress(portrait)}
        x={-half}
        y={-half}
        width={2 * half}
        height={2 * half}
        clip-path={"icon" in portrait ? undefined : "url(#round)"}
        preserveAspectRatio="xMidYMid slice"
      />
      {health.share > 0 && health.share < 1 && (
        <>
          <rect class="track" x="-34" y="36" width="68" height="13" rx="6" />
          <rect
            class="share"
            data-low={health.share <= 0.5}
            x="-31"
            y="39"
            width={62 * health.share}
            height="7"
            rx="3"
          />
        </>
      )}
      {badges.slice(0, MOST_BADGES).map((icon, index) => (
        <g transform={`translate(-38 ${-36 + 30 * index})`}>
          <circle class="track" r="16" />
          <image href={iconAddress(icon)} x="-12" y="-12" width="24" height="24" />
        </g>
      ))}
      {number && (
        <g transform="translate(35 -35)">
          <circle class="track" r="18" />
          <text y="10">{number}</text>
        </g>
      )}
    </g>
  );
}
