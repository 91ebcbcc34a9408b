import { TURN_BAR_SHARE } from "../../rules/views/tv/framing";
import { PIP_PATHS, TONES } from "../battlefield";
import { PIPS } from "../shared/hover-marks";
import { prospects } from "./gesture-marks";
import { Handout } from "./handout";
import { InchRuler } from "./inch-ruler";
import { MomentBanner } from "./moment-banner";
import { moment } from "./moments";
import { look, turn } from "./store";
import { Story } from "./story";
import { TurnBar } from "./turn-bar";

function Legend() {
  const inUse = PIPS.filter(({ glyph }) => prospects.value?.[glyph].length);
  if (inUse.length === 0) return null;
  return (
    <ul class="legend" aria-label="Marks on the map">
      {inUse.map(({ glyph, tone, meaning }) => (
        <li>
          <svg viewBox="0 0 16 16" fill={TONES[tone]} aria-hidden="true">
            <path d={PIP_PATHS[glyph]} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

function Edge({ far = false }) {
  return (
    <div class="edge" data-far={far} aria-hidden={far} style={{ "--bar": `${TURN_BAR_SHARE * 100}vmin` }}>
      <Legend />
      <Story />
      {turn.value && <TurnBar turn={turn.value} />}
    </div>
  );
}

/** All that lies over the map. */
export function Overlay() {
  const { black, flat, handout, rulerInch } = look.value;
  return (
    <>
      {moment.value && <MomentBanner moment={moment.value} flat={flat} />}
      {/* Made anew with the far edge, so that their timers agree. */}
      <Edge key={flat} />
      {flat && <Edge far />}
      {black && <div class="curtain" />}
      {handout && <Handout {...handout} flat={flat} />}
      {rulerInch && <InchRuler inch={rulerInch} />}
    </>
  );
}
