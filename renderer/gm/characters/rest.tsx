import { signal } from "@preact/signals";
import { ArrowRight, BedDouble } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../rules/basics/words";
import type { Command } from "../../../rules/commands";
import { LONGEST_REST } from "../../../rules/commands/health";
import { statusOf } from "../../../rules/engine/core/combatant";
import type { State } from "../../../rules/engine/core/state";
import type { Character } from "../../../rules/records/character";
import { colourOf } from "../../../rules/records/hero-colours";
import { Portrait } from "../../shared/portrait";
import { screen } from "../navigation";
import { campaign, pending, send, state } from "../store";
import { announce, Button, Dialog, NumberInput, Segmented } from "../ui";
import type { ButtonProps } from "../ui/button";
import { party } from "./cast";
import { healthIn, previewRest } from "./rest-preview";
import "./rest.css";

/** How each character rested last time, by id. */
const kinds = signal<Record<string, string>>({});

function Health({ of, within }: { of: string; within: State[] }) {
  const { hp, troubles } = healthIn(within, of);
  return (
    <span>
      <strong>{hp}</strong>
      {troubles.map((trouble) => (
        <small class="muted">{trouble}</small>
      ))}
    </span>
  );
}

function Sleeper({ of, kind, after }: { of: Character; kind?: string; after: State[] }) {
  const { id, name, portrait } = of;
  const { restKinds } = state.value.game;
  function choose(chosen: string | undefined): void {
    if (chosen) kinds.value = { ...kinds.value, [id]: chosen };
  }
  return (
    <li aria-label={name}>
      <Portrait of={portrait} side="party" colour={colourOf(state.value, of)} />
      <span class="clip">{name}</span>
      <span>
        {restKinds.length > 1 && (
          <Segmented label={`How ${name} rests`} options={restKinds} value={kind} onChange={choose} />
        )}
      </span>
      <Health of={id} within={[state.value]} />
      <ArrowRight size={16} aria-label="becomes" />
      <Health of={id} within={after} />
    </li>
  );
}

function RestDialog({ onClose }: { onClose(): void }) {
  const [days, setDays] = useState(1);
  const living = party.value.filter((each) => statusOf(state.value, each).posture !== "dead");
  const { restKinds } = state.value.game;
  const kindOf = (id: string) =>
    (restKinds.find(({ value }) => value === kinds.value[id]) ?? restKinds[0])?.value ?? "";
  const command: Command = {
    type: "rest",
    days,
    kinds: Object.fromEntries(party.value.map(({ id }) => [id, kindOf(id)])),
  };
  const preview = useMemo(() => previewRest(state.value, command), [state.value, days, kinds.value]);

  async function rest(event: Event): Promise<void> {
    event.preventDefault();
    onClose();
    if (!(await send(command))) return;
    // Rolls and rulings are asked for on the Fight screen.
    if (pending.peek()) screen.value = "fight";
    else announce(`The party has rested for ${counted(days, "day")}. It is day ${campaign.peek().day}.`);
  }

  const footer = (
    <Button
      look="primary"
      type="submit"
      form="rest"
      shortcut="Enter"
      disabled={preview.refusal !== undefined}
    >
      Rest for {counted(days, "day")}
    </Button>
  );
  return (
    <Dialog title="Rest the party" width={720} footer={footer} onClose={onClose}>
      <form id="rest" class="row" onSubmit={rest}>
        Days
        <NumberInput label="Days" value={days} min={1} max={LONGEST_REST} autofocus onChange={setDays} />
        <span class="muted">
          From day {campaign.value.day} to day {campaign.value.day + days}
        </span>
      </form>
      {preview.refusal && <p class="problem">{preview.refusal}</p>}
      <ul class="sleepers">
        {living.map((each) => (
          <Sleeper key={each.id} of={each} kind={kindOf(each.id)} after={preview.endings} />
        ))}
      </ul>
      {preview.endings.length > 1 && (
        <p class="muted">These are the chances. The dice are rolled when the party rests.</p>
      )}
    </Dialog>
  );
}

export function RestButton({ look = "quiet" }: Pick<ButtonProps, "look">) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} icon={BedDouble} disabled={party.value.length === 0} onClick={() => setOpen(true)}>
        Rest
      </Button>
      {open && <RestDialog onClose={() => setOpen(false)} />}
    </>
  );
}
