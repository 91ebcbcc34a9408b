import { Play } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { percent } from "../../../rules/basics/words";
import { centreOf } from "../../../rules/geometry";
import { openEncounter } from "../../../rules/records/lookup";
import type { Forecast } from "../../../rules/tactics/forecast/figures";
import type { Progress } from "../../../rules/tactics/forecast/running";
import {
  describeOmission,
  ENOUGH_FIGHTS,
  headlineOf,
  omissionsOf,
} from "../../../rules/tactics/forecast/words";
import type { Mark } from "../../battlefield";
import { useMarks } from "../map/state/field";
import { send } from "../store";
import { Button, Empty } from "../ui";
import { hindrance, isStale, keepForecasting, progress } from "./forecasting";
import { Watch, type Watched } from "./watch";
import "./forecast.css";

const MOST_FALLS_MARKED = 8;
const LEAST_FALL_MARKED = 0.01;

/** Rings on the map where heroes fall, the larger the likelier. */
function Falls({ opening, forecast }: Progress) {
  const marks = useMemo(() => {
    const { grid } = openEncounter(opening).map;
    const falls = forecast.falls.filter(({ chance }) => chance >= LEAST_FALL_MARKED);
    const likeliest = falls[0]?.chance ?? 1;
    return falls.slice(0, MOST_FALLS_MARKED).map(({ at, chance }): Mark => {
      const radius = grid.size * 0.45 * Math.sqrt(chance / likeliest);
      return { kind: "ring", tone: "bad", fill: true, at: centreOf(grid, at), radius };
    });
  }, [opening, forecast]);
  useMarks("falls", marks);
  return marks.length > 0 ? <p class="muted">Red rings on the map show where heroes fall.</p> : null;
}

function Outcome({ partyWins, wipe, rounds, restDays }: Forecast) {
  const facts = [
    { label: "Party wins", value: percent(partyWins) },
    { label: "Wiped out", value: percent(wipe) },
    { label: "Rounds", value: rounds.toFixed(1) },
    { label: "Days’ rest", value: restDays.toFixed(1) },
  ];
  return (
    <dl class="forecast-facts">
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Heroes({ heroes }: Forecast) {
  return (
    <table>
      <thead class="eyebrow">
        <tr>
          <th colSpan={2}>Hero</th>
          <th>Down</th>
          <th>Dead</th>
        </tr>
      </thead>
      <tbody>
        {heroes.map(({ token, name, down, dead }) => (
          <tr key={token}>
            <th class="clip">{name}</th>
            <td>
              <div class="risk" style={{ "--down": down, "--dead": dead }} />
            </td>
            <td>{percent(down)}</td>
            <td>{percent(dead)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WhatIfs({ whatIfs }: Progress) {
  return (
    <table class="what-ifs">
      <thead class="eyebrow">
        <tr>
          <th>What if</th>
          <th>Win</th>
          <th>Down</th>
          <th>Dead</th>
        </tr>
      </thead>
      <tbody>
        {whatIfs.map(({ whatIf: { label, command }, forecast }) => (
          <tr key={label}>
            <th>
              {command ? (
                <button type="button" title={`Make it so: ${label}`} onClick={() => void send(command)}>
                  {label}
                </button>
              ) : (
                label
              )}
            </th>
            {(["partyWins", "anyDown", "anyDeath"] as const).map((figure) => (
              <td>{forecast && forecast.fights >= ENOUGH_FIGHTS ? percent(forecast[figure]) : "…"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Figures({ of, onWatch }: { of: Progress; onWatch(fight: Watched): void }) {
  const { opening, forecast } = of;
  const omissions = omissionsOf(opening, forecast);
  const isRough = forecast.fights < ENOUGH_FIGHTS;
  const watch = (title: string, number: number) => () => onWatch({ title, opening, number });
  return (
    <div class="stack" inert={isStale.value} data-rough={isRough}>
      <p class="headline">{isRough ? "Playing the first fights…" : headlineOf(forecast)}</p>
      <Outcome {...forecast} />
      <Heroes {...forecast} />
      <WhatIfs {...of} />
      <div class="row">
        <Button class="grow" icon={Play} onClick={watch("A typical fight", forecast.typical)}>
          A typical fight
        </Button>
        <Button class="grow" icon={Play} onClick={watch("A bad fight", forecast.bad)}>
          A bad fight
        </Button>
      </div>
      <Falls {...of} />
      <p class="muted">
        From {forecast.fights} fights{of.isFinished ? "" : " so far"}, with both sides playing steadily.
      </p>
      {omissions.map((omission) => (
        <p key={omission.what} class="muted">
          Left out: {describeOmission(omission)}
        </p>
      ))}
    </div>
  );
}

/** The forecast runs for as long as this is shown. */
export function ForecastPanel() {
  const [watched, setWatched] = useState<Watched>();
  useLayoutEffect(keepForecasting, []);
  if (watched) return <Watch {...watched} onClose={() => setWatched(undefined)} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="forecast" aria-label="Forecast" tabIndex={0}>
      {hindrance.value && <Empty title="There is no forecast" advice={hindrance.value} />}
      {!hindrance.value && !progress.value && <p class="muted">Playing the first fights…</p>}
      {!hindrance.value && progress.value && <Figures of={progress.value} onWatch={setWatched} />}
    </section>
  );
}
