import { computed } from "@preact/signals";
import { HeartCrack, HeartPlus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Combatant } from "../../../rules/engine/core/combatant";
import { parseFormula, readFormula, readingOf } from "../../../rules/engine/dice/formula";
import type { Point } from "../../../rules/geometry";
import { pending, send, state } from "../store";
import { Button, PopoverAt, useShortcut } from "../ui";
import { nameOfAll, subjects } from "./card/subjects";

const KINDS = {
  damage: { title: "Damage", key: "d", icon: HeartCrack },
  heal: { title: "Heal", key: "h", icon: HeartPlus },
} as const;

interface FormProps {
  type: keyof typeof KINDS;
  who: readonly Combatant[];
  onDone(): void;
}

function AmountForm({ type, who, onDone }: FormProps) {
  const { game } = state.value;
  const kinds = type === "damage" ? game.damageKinds(state.value) : game.healingKinds(state.value);

  const [text, setText] = useState("");
  const [insisted, setInsisted] = useState(false);

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const amount = String(form.get("amount"));
    setInsisted(true);
    if (!parseFormula(amount)) return;
    void send({ type, tokens: who.map(({ id }) => id), amount, kind: form.get("kind")?.toString() });
    onDone();
  }

  const read = readFormula(text);
  const problem = insisted && "problem" in read ? read.problem : undefined;
  return (
    <form class="stack" onSubmit={submit}>
      <strong>
        {KINDS[type].title} {nameOfAll(who)}
      </strong>
      <div class="row">
        <input
          name="amount"
          class="amount-input"
          aria-label="Amount"
          aria-invalid={problem !== undefined}
          placeholder="7 or 2d6"
          maxLength={200}
          required
          autofocus
          onInput={(event) => {
            setText(event.currentTarget.value);
            setInsisted(false);
          }}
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
      <small class={`reading ${problem ? "problem" : ""}`} aria-live="polite">
        {"problem" in read ? (problem ?? "\u00a0") : readingOf(read)}
      </small>
    </form>
  );
}

const hasSubjects = computed(() => subjects().length > 0);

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
      <Button look="quiet" icon={icon} shortcut={key} disabled={!hasSubjects.value} onClick={open}>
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
