import { useMemo } from "preact/hooks";
import type { Choice, Intent } from "../../../rules/engine/actions/action";
import { oddsOf } from "../../../rules/engine/actions/odds";
import type { Option } from "../../../rules/engine/play/questions";
import { state } from "../store";
import { Menu, MenuItem, Segmented } from "../ui";
import { amend, tryProposing } from "./card-state";
import { percent } from "./odds-view";

interface ChoiceProps {
  choice: Choice;
  intent: Intent;
}

function withChoice({ choice, intent }: ChoiceProps, value: string): Intent {
  return { ...intent, choices: { ...intent.choices, [choice.id]: value } };
}

/** The odds as they would be with this option picked. */
function OptionOdds({ option, ...props }: ChoiceProps & { option: Option }) {
  const now = state.value;
  const odds = useMemo(() => {
    const plan = option.closed ? undefined : tryProposing(withChoice(props, option.value));
    return plan && oddsOf(now, plan);
  }, [now, props.intent, option.value]);
  if (!odds) return null;
  return (
    <span class="option-odds">
      <span>{percent(odds.hit)} hit</span>
      <span>{percent(odds.fell)} fell</span>
    </span>
  );
}

function ChoiceControl(props: ChoiceProps) {
  const { label, value, options, compare } = props.choice;
  const pick = (picked: string) => amend({ choices: withChoice(props, picked).choices });
  if (!options) {
    return (
      <label class="choice">
        <small>{label}</small>
        <input value={value} maxLength={200} onInput={(event) => pick(event.currentTarget.value)} />
      </label>
    );
  }
  if (compare && options.length === 2) {
    const labelled = options.map((option) => ({
      ...option,
      label: (
        <>
          {option.label}
          <OptionOdds {...props} option={option} />
        </>
      ),
    }));
    return <Segmented label={label} value={value} options={labelled} onChange={pick} />;
  }
  const picked = options.find((option) => option.value === value);
  return (
    <div class="choice">
      <small>{label}</small>
      <Menu label={`${label}: ${picked?.label}`} face={<span class="grow clip">{picked?.label}</span>}>
        {options.map((option) => (
          <MenuItem
            current={option === picked}
            disabled={option.closed !== undefined}
            note={option.closed ?? option.note}
            aside={compare && <OptionOdds {...props} option={option} />}
            onSelect={() => pick(option.value)}
          >
            {option.label}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}

export function Choices({ choices, intent }: { choices: Choice[]; intent: Intent }) {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <ChoiceControl key={choice.id} choice={choice} intent={intent} />
      ))}
    </div>
  );
}
