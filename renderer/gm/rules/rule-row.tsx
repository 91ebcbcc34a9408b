import { ChevronDown, ChevronUp, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../../rules/engine/core/rule";
import { isOn, replacementOf } from "../../../rules/engine/core/rules-on";
import { send, state } from "../store";
import { Button, Switch } from "../ui";
import { Seating } from "./seating";
import { SettingField } from "./setting-field";

function RuleSwitch({ rule: { id, title, core, turnOrder }, on }: { rule: Rule; on: boolean }) {
  const turn = (to: boolean) => send({ type: "switchRule", rule: id, on: to });
  if (core) {
    return (
      <span class="rule-name" title="Always on">
        <Lock size={14} aria-label="Always on" />
        {title}
      </span>
    );
  }
  if (turnOrder) {
    return (
      <label class="rule-name">
        <input type="radio" name="turn-order" checked={on} onChange={() => turn(true)} />
        {title}
      </label>
    );
  }
  return (
    <Switch on={on} onChange={turn}>
      {title}
    </Switch>
  );
}

export function RuleRow({ rule }: { rule: Rule }) {
  const [unfolded, setUnfolded] = useState(false);
  const on = isOn(state.value, rule.id);
  const replacement = replacementOf(state.value, rule);
  const { title, explanation, rulings, ours, settings = [] } = rule;
  return (
    <li class="rule-row" data-on={on}>
      {replacement ? <span class="rule-name muted">{title}</span> : <RuleSwitch rule={rule} on={on} />}
      <div class="stack">
        <p>
          {replacement ? `Set aside while “${replacement.title}” is on.` : explanation}{" "}
          {ours && !unfolded && !replacement && (
            <span class="ours" title={ours}>
              Partly Riposte’s
            </span>
          )}
        </p>
        {unfolded && (
          <ul class="rulings muted">
            {rulings.map((ruling) => (
              <li>{ruling}</li>
            ))}
            {ours && (
              <li>
                <span class="ours">Riposte’s own</span> {ours}
              </li>
            )}
          </ul>
        )}
        {on && settings.length > 0 && (
          <div class="rule-settings">
            {settings.map((setting) => (
              <SettingField key={setting.id} setting={setting} />
            ))}
          </div>
        )}
        {on && rule.turnOrder?.graceSeconds && <Seating />}
      </div>
      {(rulings.length > 0 || ours) && (
        <Button
          look="quiet"
          icon={unfolded ? ChevronUp : ChevronDown}
          aria-label={`Rulings: ${title}`}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          Rulings
        </Button>
      )}
    </li>
  );
}
