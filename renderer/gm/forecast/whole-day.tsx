import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { percent } from "../../../rules/basics/words";
import { encountersOf, rowOf } from "../../../rules/records/lookup";
import { whyNoForecast } from "../../../rules/tactics/forecast/forecast";
import {
  type DayForecast,
  headlineOfDay,
  runDay,
  type Stop,
} from "../../../rules/tactics/forecast/whole-day";
import { sliceOf } from "../../../rules/tactics/simulation/slice";
import { encounter, state } from "../store";
import { IconButton, Segmented, warn } from "../ui";
import { isInView } from "./forecasting";
import { workers } from "./workers";

/** What follows the open encounter. It is kept until the window closes. */
const planned = signal<Stop[]>([]);

const RESTS = [
  { value: "none", label: "No rest" },
  { value: "short", label: "Short rest" },
  { value: "night", label: "A night" },
] as const;

function useDay(stops: Stop[]): DayForecast | undefined {
  const [day, setDay] = useState<DayForecast>();
  useEffect(() => {
    const run = new AbortController();
    setDay(undefined);
    if (stops.length > 0 && isInView.value)
      runDay(state.value, stops, workers(), { signal: run.signal, onProgress: setDay }).catch(warn);
    return () => run.abort();
  }, [stops, isInView.value]);
  return day;
}

function Arrival({ reached, hp, slots }: DayForecast["stops"][number]) {
  const strength = [
    hp !== undefined && `${percent(hp)} HP`,
    slots !== undefined && `${percent(slots)} of slots`,
  ].filter(Boolean);
  return (
    <p class="muted">
      {percent(reached)} get here{strength.length > 0 && `, with ${strength.join(" and ")}`}.
    </p>
  );
}

export function WholeDay() {
  const others = useMemo(
    () =>
      encountersOf(state.value)
        .filter(({ id }) => id !== encounter.value.id)
        .map(({ id, name }) => ({
          id,
          name,
          isClosed: whyNoForecast(sliceOf(state.value, id)) !== undefined,
        })),
    [state.value],
  );
  const stops = useMemo(
    () =>
      planned.value.filter((stop) => others.some(({ id, isClosed }) => id === stop.encounter && !isClosed)),
    [planned.value, others],
  );
  const day = useDay(stops);
  const rests = RESTS.filter(({ value }) => value !== "short" || state.value.game.hitDice);
  const plan = (next: Stop[]) => {
    planned.value = next;
  };
  return (
    <>
      {stops.length === 0 && (
        <p class="muted">
          Add the encounters that follow this one. Each needs the party and its foes on its map.
        </p>
      )}
      {stops.length > 0 && !day && <p>Playing the first days…</p>}
      {day && (
        <p>
          <strong>{headlineOfDay(day)}</strong> They win every fight on {percent(day.partyWins)} of {day.days}{" "}
          days.
        </p>
      )}
      {stops.map((stop, index) => {
        const { name } = rowOf(state.value, "encounters", stop.encounter);
        const arrival = day?.stops[index];
        return (
          <div class="day-stop stack">
            <Segmented
              label={`Rest before ${name}`}
              value={stop.rest}
              options={rests}
              onChange={(rest) => plan(stops.with(index, { ...stop, rest }))}
            />
            <div class="row">
              <span class="grow clip">{name}</span>
              <IconButton
                label={`Leave out ${name}`}
                icon={X}
                onClick={() => plan(stops.toSpliced(index, 1))}
              />
            </div>
            {arrival && <Arrival {...arrival} />}
          </div>
        );
      })}
      <select
        aria-label="Add an encounter to the day"
        value=""
        onChange={({ currentTarget }) => plan([...stops, { encounter: currentTarget.value, rest: "none" }])}
      >
        <option value="">Then…</option>
        {others.map(({ id, name, isClosed }) => (
          <option key={id} value={id} disabled={isClosed}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
