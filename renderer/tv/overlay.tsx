import { TURN_BAR_SHARE } from "../../rules/engine/tv/framing";
import { PIP_PATHS, TONES } from "../battlefield";
import { DiceFaces } from "../shared/dice-faces";
import { PIPS } from "../shared/hover-marks";
import { prospects } from "./gesture-marks";
import { InchRuler } from "./inch-ruler";
import { headlines, look, turn } from "./store";
import { TurnBar } from "./turn-bar";

/** Any more would crowd out the words. */
const MOST_DICE = 12;

function Headlines() {
  if (headlines.value.length === 0) return null;
  return (
    <div class="headlines" role="status">
      {headlines.value.map((headline) => (
        <p key={headline} data-result={headline.result}>
          {headline.rolls.flatMap(({ faces }) => faces).length <= MOST_DICE && (
            <DiceFaces rolls={headline.rolls} />
          )}
          <span class="words">{headline.text}</span>
        </p>
      ))}
    </div>
  );
}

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
      <Headlines />
      {turn.value && <TurnBar turn={turn.value} />}
    </div>
  );
}

/** All that lies over the map. */
export function Overlay() {
  const { black, flat, rulerInch } = look.value;
  return (
    <>
      {/* Made anew with the far edge, so that their timers agree. */}
      <Edge key={flat} />
      {flat && <Edge far />}
      {black && <div class="curtain" />}
      {rulerInch && <InchRuler inch={rulerInch} />}
    </>
  );
}
