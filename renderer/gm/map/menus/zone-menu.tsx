import { signal } from "@preact/signals";
import { SquarePen, Trash } from "lucide-preact";
import { describeZone } from "../../../../rules/engine/features/zones";
import type { Point } from "../../../../rules/geometry";
import type { ZoneTerms } from "../../../../rules/records/zone";
import { send, state } from "../../store";
import { Button, PopoverAt, Switch } from "../../ui";
import { ZoneForm } from "./zone-form";

const opened = signal<{ id: string; at: Point }>();
const edited = signal<string>();

export function openZoneMenu(id: string, at: Point): void {
  opened.value = { id, at };
}

export function editZone(id: string | undefined): void {
  opened.value = undefined;
  edited.value = id;
}

const close = () => {
  opened.value = undefined;
};

export function ZoneMenu() {
  const zone = state.value.zones.get(edited.value ?? opened.value?.id ?? "");
  if (!zone) return null;
  const { id, name, look, secret, feature } = zone;
  const save = (terms: ZoneTerms) => void send({ type: "editZone", id, zone: terms });
  if (!opened.value) return <ZoneForm zone={zone} onSave={save} onClose={() => editZone(undefined)} />;

  function remove(): void {
    close();
    void send({ type: "erase", ids: [id] });
  }

  return (
    <PopoverAt key={opened.value} at={opened.value.at} label={name} padded onClose={close}>
      <div class="token-menu stack">
        <h2 class="clip">{name}</h2>
        <p class="muted">{describeZone(state.value, zone)}</p>
        <Switch on={secret} onChange={(on) => save({ name, look, feature, secret: on })}>
          A secret trap
        </Switch>
        <hr />
        <div class="row">
          <Button look="quiet" icon={SquarePen} onClick={() => editZone(id)}>
            Edit…
          </Button>
          <span class="grow" />
          <Button look="danger" icon={Trash} onClick={remove}>
            Remove
          </Button>
        </div>
      </div>
    </PopoverAt>
  );
}
