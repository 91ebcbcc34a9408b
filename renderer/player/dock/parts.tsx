import type { PhoneOption } from "../../../rules/views/player/phone-view";
import { send } from "../connection";

export function OptionButton({
  of,
  isPicked,
  onPick,
}: {
  of: PhoneOption;
  isPicked?: boolean;
  onPick(): void;
}) {
  const { label, note, closed } = of;
  return (
    <button
      type="button"
      class="option"
      aria-pressed={isPicked}
      disabled={closed !== undefined}
      onClick={onPick}
    >
      <span>
        {label}
        <small>{closed ?? note}</small>
      </span>
    </button>
  );
}

export function OwnDiceSwitch({ on }: { on: boolean }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => send({ type: "own-dice", on: currentTarget.checked })}
      />
      My own dice
    </label>
  );
}
