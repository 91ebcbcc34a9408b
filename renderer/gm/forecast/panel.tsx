import { signal } from "@preact/signals";
import { Play } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { percent } from "../../../rules/basics/words";
import { centreOf } from "../../../rules/geometry";
import { openEncounter } from "../../../rules/records/lookup";
import type { Forecast } from "../../../rules/tactics/forecast/figures";
import type { Progress } from "../../../rules/tactics/forecast/running";
import { describeOmission, headlineOf, omissionsOf } from "../../../rules/tactics/forecast/words";
import type { Mark } from "../../battlefield";
import { useMarks } from "../map/state/field";
import { Button, Empty, Segmented } from "../ui";
import { hindrance, isStale, keepForecasting, progress } from "./forecasting";
import { MakeIt } from "./make-it";
import { Watch, type Watched } from "./watch";
import { WhatIfs } from "./what-ifs";
import { WholeDay } from "./whole-day";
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
    <dl class="facts">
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

const QUESTIONS = [
  { value: "what-if", label: "What if" },
  { value: "make-it", label: "Make it" },
  { value: "day", label: "The whole day" },
] as const;

const question = signal<(typeof QUESTIONS)[number]["value"]>("what-if");

function Questions(of: Progress) {
  const box = useRef<HTMLDivElement>(null);
  // Answers come in below the fold of a small window, so they are kept in view as they grow.
  useLayoutEffect(() => {
    if (question.value === "what-if" || !box.current) return;
    const observer = new ResizeObserver(() => box.current?.scrollIntoView({ block: "nearest" }));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [question.value]);
  const ask = (value: typeof question.value) => {
    question.value = value;
  };
  return (
    <div class="forecast-questions stack" ref={box}>
      <Segmented label="Ask the forecast" value={question.value} options={QUESTIONS} onChange={ask} />
      {question.value === "what-if" && <WhatIfs {...of} />}
      {question.value === "make-it" && <MakeIt {...of} />}
      {question.value === "day" && <WholeDay />}
    </div>
  );
}

function Figures({ of, onWatch }: { of: Progress; onWatch(fight: Watched): void }) {
  const { opening, forecast } = of;
  const omissions = omissionsOf(opening, forecast);
  const hasOwnSkills = [...opening.tokens.values()].some(
    ({ temperament }) => (temperament?.skill ?? "steady") !== "steady",
  );
  const watch = (title: string, number: number) => () => onWatch({ title, opening, number });
  return (
    <div class="stack" inert={isStale.value}>
      <p class="headline">{headlineOf(forecast)}</p>
      {omissions.map((omission) => (
        <p key={omission.what} class="left-out muted">
          {describeOmission(omission)}
        </p>
      ))}
      <Outcome {...forecast} />
      <Heroes {...forecast} />
      <Questions {...of} />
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
        From {forecast.fights} fights{of.isFinished ? "" : " so far"}, played steadily
        {hasOwnSkills && " unless you have set other tactics"}.
      </p>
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
