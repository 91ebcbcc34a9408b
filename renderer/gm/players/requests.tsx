import { useMemo } from "preact/hooks";
import { middleOf } from "../../../rules/geometry";
import type { OpenTable } from "../../../rules/protocol/players";
import type { Mark } from "../../battlefield";
import { call } from "../bridge";
import { useMarks } from "../map/state/field";
import { encounter } from "../store";
import { Button, warn } from "../ui";

const MOST_SHOWN = 5;

function Joining({ id, kind, hero, isTaken }: OpenTable["joining"][number]) {
  const answer = (isAdmitted: boolean) => () => void call("players.admit", { id, isAdmitted }).catch(warn);
  return (
    <li class="floating row">
      <span class="grow">
        <strong>{hero ?? "The TV"}</strong> asks to join
        <small>{isTaken ? `${kind} · ${hero} has a phone already` : kind}</small>
      </span>
      <Button look="primary" onClick={answer(true)}>
        Admit
      </Button>
      <Button onClick={answer(false)}>No</Button>
    </li>
  );
}

function Waiting({ device, id, text, refusal }: OpenTable["requests"][number]) {
  const answer = (isAllowed: boolean) => () =>
    void call("players.settle", { device, id, isAllowed }).catch(warn);
  return (
    <li class="floating row">
      <span class="grow">
        {text}
        {refusal && <small class="refusal">{refusal.reason}</small>}
      </span>
      {refusal?.forcible !== false && (
        <Button look="primary" onClick={answer(true)}>
          {refusal ? "Allow anyway" : "Allow"}
        </Button>
      )}
      <Button onClick={answer(false)}>No</Button>
    </li>
  );
}

function marksOf({ marks: { path, cells } }: OpenTable["requests"][number]): Mark[] {
  const { grid } = encounter.value.map;
  const points = path?.map((at) => middleOf(grid, { at, size: 1 }));
  const landing: Mark = { kind: "cells", tone: "party", cells: cells ?? [] };
  return points ? [landing, { kind: "path", tone: "party", points }] : [landing];
}

/** What waits for the GM's word. It takes no room otherwise. */
export function Requests({ of: { joining, requests } }: { of: OpenTable }) {
  useMarks(
    "requests",
    useMemo(() => requests.flatMap(marksOf), [requests]),
  );
  return (
    <ul class="player-requests" aria-label="Players’ requests" aria-live="polite">
      {requests.map((request) => (
        <Waiting key={request.id} {...request} />
      ))}
      {joining.slice(0, MOST_SHOWN).map((each) => (
        <Joining key={each.id} {...each} />
      ))}
    </ul>
  );
}
