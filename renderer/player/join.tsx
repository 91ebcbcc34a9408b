import type { DeviceView } from "../../rules/protocol/devices";
import type { HeroName } from "../../rules/views/player/phone-view";
import { send } from "./connection";
import "./join.css";

export function HeroButtons({ heroes, asking }: { heroes: HeroName[]; asking: DeviceView["asking"] }) {
  return (
    <>
      {heroes.map(({ id, name, colour }) => (
        <button
          key={id}
          type="button"
          class="option hero"
          style={{ "--side": colour }}
          aria-pressed={asking === id}
          onClick={() => send({ type: "join", hero: id })}
        >
          <span>
            {name}
            {asking === id && <small>Waiting for the GM to admit you…</small>}
          </span>
        </button>
      ))}
    </>
  );
}

export function Join({ of: { party = [], asking } }: { of: DeviceView }) {
  return (
    <main class="join">
      <h1>Who are you?</h1>
      {party.length === 0 && <p class="muted">The GM has yet to add any heroes.</p>}
      <HeroButtons heroes={party} asking={asking} />
      <a href="/tv">Use this screen as the TV</a>
    </main>
  );
}
