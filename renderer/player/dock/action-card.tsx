import type { Card, PhoneView } from "../../../rules/views/player/phone-view";
import { commit, send } from "../connection";
import { OptionButton, OwnDiceSwitch } from "./parts";

/** The phone's own picker holds any number of options, and takes one line until it is opened. */
function Choice({ id, label, picked, options }: Card["choices"][number]) {
  return (
    <label class="choice">
      <small>{label}</small>
      <select
        value={picked}
        onChange={({ currentTarget }) =>
          send({ type: "choose", choice: id, option: Number(currentTarget.value) })
        }
      >
        {options.map(({ label: name, note, closed }, place) => (
          <option value={place} disabled={closed !== undefined}>
            {place === picked ? name : [name, closed ?? note].filter(Boolean).join(" · ")}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ActionCard({ of, ownDice }: { of: NonNullable<PhoneView["card"]>; ownDice: boolean }) {
  const { id, title, lines, choices, targets, picks, hint, objection, button, hasDice, isWaiting } = of;
  return (
    <section class="dock" aria-label="Card">
      <div class="row">
        <h2>{title}</h2>
        {hasDice && button && <OwnDiceSwitch on={ownDice} />}
      </div>
      <div class="scroll">
        <ul class="lines">
          {lines.map(({ text, tone }) => (
            <li data-tone={tone}>{text}</li>
          ))}
        </ul>
        {choices.length > 0 && (
          <div class="choices">
            {choices.map((choice) => (
              <Choice key={choice.id} {...choice} />
            ))}
          </div>
        )}
        {picks && (
          <div class="choices">
            {picks.map((pick) => (
              <OptionButton
                key={pick.id}
                of={pick}
                isPicked={pick.isPicked}
                onPick={() => send({ type: "aim", token: pick.id })}
              />
            ))}
          </div>
        )}
        {targets && (
          <div class="choices">
            {targets.map((target) => (
              <OptionButton
                key={target.id}
                of={target}
                onPick={() => send({ type: "aim", token: target.id })}
              />
            ))}
          </div>
        )}
      </div>
      <div class="row">
        <button type="button" onClick={() => send({ type: "cancel" })}>
          Back
        </button>
        {button && !isWaiting ? (
          <button type="button" class="primary grow" onClick={() => commit({ type: "confirm", id })}>
            {button}
          </button>
        ) : (
          <p class="grow" data-tone={objection && "bad"}>
            {isWaiting ? "Waiting for the GM…" : (objection ?? hint)}
          </p>
        )}
      </div>
    </section>
  );
}
