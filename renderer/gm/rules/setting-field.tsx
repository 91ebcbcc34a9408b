import { RotateCcw } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { z } from "zod";
import { type Setting, settingAccepts } from "../../../rules/engine/core/settings";
import { settingValueSchema } from "../../../rules/records/campaign";
import { isStandard } from "../../../rules/views/paper/reference";
import { Fields, useDraft } from "../forms";
import { send, state } from "../store";
import { Button } from "../ui";

function schemaOf(setting: Setting) {
  return z.object({ value: settingValueSchema.refine((value) => settingAccepts(setting, value)) });
}

export function SettingField({ setting }: { setting: Setting }) {
  const schema = useMemo(() => schemaOf(setting), [setting]);
  const draft = useDraft({ value: setting.in(state.value) }, schema, ({ value }) =>
    send({ type: "changeSetting", setting: setting.id, value }),
  );
  const changed = !isStandard(state.value, setting);
  return (
    <div class="setting" data-kind={setting.kind}>
      <Fields fields={[{ ...setting, key: "value" }]} draft={draft} />
      {changed && (
        <Button
          look="quiet"
          icon={RotateCcw}
          aria-label={`Reset: ${setting.label}`}
          onClick={() => send({ type: "changeSetting", setting: setting.id })}
        >
          Reset
        </Button>
      )}
      {!changed && setting.ours && <span class="ours">Riposte’s default</span>}
    </div>
  );
}
