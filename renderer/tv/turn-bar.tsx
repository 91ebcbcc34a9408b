import type { PlayerTurn } from "../../rules/views/tv/player-turn";
import { GraceTimer } from "../shared/grace-timer";
import { Portrait } from "../shared/portrait";
import { tokensById } from "./store";
import { hasStory, Story } from "./story";
import "./turn-bar.css";

/** More than fit on any screen; those that do not fit are cut off whole. */
const MOST_WAITING = 12;

interface FighterProps {
  id: string;
  turn: PlayerTurn;
  when: "now" | "also" | "later" | "done";
}

function Fighter({ id, turn, when }: FighterProps) {
  const token = tokensById.value.get(id);
  if (!token) return null;
  const declared = turn.declarations.find((each) => each.token === id)?.text;
  return (
    <div class="fighter" data-when={when}>
      <Portrait of={token.portrait} side={token.side} colour={token.colour} size="2.1em" />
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
  const isIn = (id: string) => !["down", "dead"].includes(tokensById.value.get(id)?.posture ?? "");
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
      {hasStory() && <Story />}
      <div class="waiting" hidden={hasStory()}>
        {waiting(turn).map((fighter) => (
          <Fighter key={fighter.id} turn={turn} {...fighter} />
        ))}
      </div>
    </section>
  );
}
