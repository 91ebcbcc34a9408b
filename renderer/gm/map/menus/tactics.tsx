import { capitalised } from "../../../../rules/basics/words";
import { SKILLS, type Temperament } from "../../../../rules/records/temperament";
import { send } from "../../store";
import { Segmented, Switch } from "../../ui";
import type { Chosen } from "./condition-chips";

const SKILL_OPTIONS = SKILLS.map((value) => ({ value, label: capitalised(value) }));

const WHEN_LOSING = [
  { value: undefined, label: "Fights on" },
  { value: "flees", label: "Flees" },
  { value: "yields", label: "Yields" },
] as const;

/** How suggestions and the forecast play these tokens. */
export function Tactics({ first, tokens }: Chosen) {
  const { temperament = {} } = first.token;
  const { skill = "steady", whenLosing, holdsGround = false, finishesFallen = false } = temperament;
  const change = (to: Temperament) =>
    void send({ type: "editTokens", tokens, changes: { temperament: { ...temperament, ...to } } });
  return (
    <details class="tactics">
      <summary>Tactics: {skill}</summary>
      <div class="stack">
        <Segmented
          label="Skill"
          value={skill}
          options={SKILL_OPTIONS}
          onChange={(to) => change({ skill: to })}
        />
        <div class="row">
          <span class="grow">When losing</span>
          <Segmented
            label="When losing"
            value={whenLosing}
            options={WHEN_LOSING}
            onChange={(to) => change({ whenLosing: to })}
          />
        </div>
        <div class="row">
          <Switch on={holdsGround} onChange={(on) => change({ holdsGround: on })}>
            Holds its ground
          </Switch>
          <span class="grow" />
          <Switch on={finishesFallen} onChange={(on) => change({ finishesFallen: on })}>
            Finishes the fallen
          </Switch>
        </div>
      </div>
    </details>
  );
}
