import { HeartCrack, HeartPlus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Combatant } from "../../../rules/engine/fight/combatant";
import { counted } from "../../../rules/engine/words";
import type { Point } from "../../../rules/geometry";
import { actor, hovered, selection } from "../map/selection";
import { pending, send, state } from "../store";
import { Button, PopoverAt, useShortcut } from "../ui";
import { target } from "./card-state";

const KINDS = {
  damage: { title: "Damage", key: "d", icon: HeartCrack },
  heal: { title: "Heal", key: "h", icon: HeartPlus },
} as const;

/** Whoever is pointed at, unless that is one of several selected; else the target, the selection, or who is up. */
function subjects(): readonly Combatant[] {
  const pointedAt = hovered.value ?? target.value;
  if (pointedAt && !selection.value.includes(pointedAt)) return [pointedAt];
  return selection.value.length > 0 ? selection.value : [actor.value].filter((each) => each !== undefined);
}

interface FormProps {
  type: keyof typeof KINDS;
  who: readonly Combatant[];
  onDone(): void;
}

function AmountForm({ type, who, onDone }: FormProps) {
  const { game } = state.value;
  const kinds = type === "damage" ? game.damageKinds(state.value) : game.healingKinds(state.value);

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const tokens = who.map(({ id }) => id);
    void send({ type, tokens, amount: Number(form.get("amount")), kind: form.get("kind")?.toString() });
    onDone();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <strong>
        {KINDS[type].title} {who.length === 1 ? who[0]?.name : counted(who.length, "token")}
      </strong>
      <div class="row">
        <input
          name="amount"
          type="number"
          class="number-input"
          aria-label="Amount"
          min={0}
          max={9999}
          required
          autofocus
        />
        {kinds.length > 1 && (
          <select name="kind" aria-label="Kind">
            {kinds.map(({ value, label }) => (
              <option value={value}>{label}</option>
            ))}
          </select>
        )}
        <Button type="submit" look="primary" shortcut="Enter">
          Apply
        </Button>
      </div>
    </form>
  );
}

function HealthButton({ type }: Pick<FormProps, "type">) {
  const { title, key, icon } = KINDS[type];
  const place = useRef<HTMLSpanElement>(null);
  const [opened, setOpened] = useState<{ at: Point; who: readonly Combatant[] }>();
  const close = () => setOpened(undefined);

  function open(): boolean {
    const at = place.current?.getBoundingClientRect();
    const who = subjects();
    if (at && who.length > 0) setOpened({ at, who });
    return who.length > 0;
  }

  useShortcut(pending.value ? undefined : { key, does: `${title} whoever is pointed at` }, open);
  return (
    <span ref={place}>
      <Button look="quiet" icon={icon} shortcut={key} disabled={subjects().length === 0} onClick={open}>
        {title}
      </Button>
      {opened && (
        <PopoverAt at={opened.at} label={title} padded onClose={close}>
          <AmountForm type={type} who={opened.who} onDone={close} />
        </PopoverAt>
      )}
    </span>
  );
}

export function HealthButtons() {
  return (
    <>
      <HealthButton type="damage" />
      <HealthButton type="heal" />
    </>
  );
}
