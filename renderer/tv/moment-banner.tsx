import { secondsFor } from "../../rules/views/tv/moment-queue";
import type { Face, PlayerMoment } from "../../rules/views/tv/moments";
import { GameIcon } from "../shared/game-icon";
import { Portrait } from "../shared/portrait";
import "./moment-banner.css";

/** A title of more letters than this is set smaller. */
const ROOMY_TITLE = 18;

function Faces({ faces = [] }: { faces?: Face[] }) {
  return (
    <div class="faces" data-several={faces.length > 1}>
      {faces.map(({ id, portrait, side, colour }) => (
        <Portrait key={id} of={portrait} side={side} colour={colour} size="1em" />
      ))}
    </div>
  );
}

function Banner({ moment, far }: { moment: PlayerMoment; far?: boolean }) {
  const { title, line, meaning, icon, faces, facing } = moment;
  return (
    <div class="banner" data-far={far} aria-hidden={far}>
      <Faces faces={faces} />
      <div class="words">
        <h1 style={{ "--fit": Math.min(1, Math.sqrt(ROOMY_TITLE / title.length)) }}>
          {icon && <GameIcon name={icon} size="0.9em" />}
          {title}
        </h1>
        {line && <p>{line}</p>}
        {meaning && <p class="meaning">{meaning}</p>}
      </div>
      <Faces faces={facing} />
    </div>
  );
}

export function MomentBanner({ moment, flat }: { moment: PlayerMoment; flat: boolean }) {
  return (
    <section
      class="moment"
      aria-label="Moment"
      data-kind={moment.kind}
      data-mood={moment.mood}
      data-flat={flat}
      style={{ "--seconds": `${secondsFor(moment)}s` }}
    >
      {flat && <Banner moment={moment} far />}
      <Banner moment={moment} />
    </section>
  );
}
