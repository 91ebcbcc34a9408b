import type { PlayerTurn } from "../../rules/views/tv/player-turn";
import { GraceTimer } from "../shared/grace-timer";
import { Portrait } from "../shared/portrait";
import { tokensById } from "./store";
import "./turn-bar.css";

/** More than fit on any screen; those that do not fit are cut off whole. */
const MOST_WAITING = 20;

/** In ems: what the round and whoever is up take of the bar, and what a portrait and a letter of a name take. */
const WIDTHS = { taken: 20, portrait: 2.5, letter: 0.55 };
const EM_IN_VMIN = 3;

/** How many of those who wait have room for a name, if all are to have a portrait. */
function countNamed(ids: readonly string[]): number {
  const em = (EM_IN_VMIN * Math.min(innerWidth, innerHeight)) / 100;
  let room = innerWidth / em - WIDTHS.taken - ids.length * WIDTHS.portrait;
  const firstWithout = ids.findIndex((id) => {
    const { name = "", player = "", health } = tokensById.value.get(id) ?? {};
    room -= 1.2 + WIDTHS.letter * Math.max(name.length, `${player} ${health?.text}`.length);
    return room < 0;
  });
  return firstWithout < 0 ? ids.length : firstWithout;
}

interface FighterProps {
  id: string;
  turn: PlayerTurn;
  when: "now" | "also" | "later" | "done";
  /** Only its portrait has room. */
  nameless?: boolean;
}

function Fighter({ id, turn, when, nameless }: FighterProps) {
  const token = tokensById.value.get(id);
  if (!token) return null;
  const declared = turn.declarations.find((each) => each.token === id)?.text;
  return (
    <div class="fighter" data-when={when} data-nameless={nameless}>
      <Portrait of={token.portrait} side={token.side} colour={token.colour} size="2.1em" />
      {token.number && (
        <b class="number" aria-hidden>
          {token.number}
        </b>
      )}
      <div>
        <strong>{token.name}</strong>
        <span data-declared={declared !== undefined}>
          {token.player && <b style={{ color: token.colour }}>{token.player} </b>}
          {declared ?? token.health.text}
        </span>
      </div>
    </div>
  );
}

/** Everyone but the one in the spotlight, starting with whoever is next. */
function waiting({ order, current, acting }: PlayerTurn): Pick<FighterProps, "id" | "when">[] {
  // A fallen hero's turn still matters, since it may be the last.
  function isIn(id: string): boolean {
    const { posture, side } = tokensById.value.get(id) ?? {};
    return posture !== "dead" && (posture !== "down" || side === "party");
  }
  const later = order.slice(current + 1).flatMap(({ tokens }) => tokens);
  const begun = order.slice(0, current + 1).flatMap(({ tokens }) => tokens);
  const listed = (ids: string[], when: FighterProps["when"]) => ids.map((id) => ({ id, when }));
  return [
    ...listed(acting.slice(1), "also"),
    ...listed(later.filter(isIn), "later"),
    ...listed(
      begun.filter((id) => isIn(id) && !acting.includes(id)),
      "done",
    ),
  ].slice(0, MOST_WAITING);
}

export function TurnBar({ turn }: { turn: PlayerTurn }) {
  const { round, stage, order, current, acting, graceSeconds } = turn;
  const [spotlit] = acting;
  const others = waiting(turn);
  // Declarations are written under the names.
  const named = stage === "declare" ? others.length : countNamed(others.map(({ id }) => id));
  const label = order[current]?.label;
  const repeatsName = label === tokensById.value.get(spotlit ?? "")?.name;
  return (
    <section class="turn-bar" aria-label="Turn order">
      <div class="round">
        <strong>Round {round}</strong>
        {stage === "declare" ? <span>Declare actions</span> : !repeatsName && <span>{label}</span>}
      </div>
      {stage === "open" && <p class="prompt">Who speaks first?</p>}
      {spotlit && <Fighter key={spotlit} id={spotlit} turn={turn} when="now" />}
      {spotlit && graceSeconds !== undefined && (
        <GraceTimer key={`${round}/${label}`} seconds={graceSeconds} />
      )}
      <div class="waiting">
        {others.map((fighter, index) => (
          <Fighter key={fighter.id} turn={turn} {...fighter} nameless={index >= named} />
        ))}
      </div>
    </section>
  );
}
