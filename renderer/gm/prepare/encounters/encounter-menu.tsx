import { Map as MapIcon } from "lucide-preact";
import { encountersOf } from "../../../../rules/engine/records/state";
import { encounter, state } from "../../store";
import { Menu, MenuItem } from "../../ui";
import { openEncounter, standingOf } from "./encounter-list";
import { NewEncounterItems } from "./new-encounter";
import { Thumbnail } from "./thumbnail";

function Choices() {
  const { id: open, notes } = encounter.value;
  return (
    <div class="encounter-menu">
      {notes.trim() && (
        <>
          <h3 class="eyebrow">GM notes</h3>
          <p class="notes">{notes}</p>
          <hr />
        </>
      )}
      {encountersOf(state.value).map(({ id, name }) => (
        <MenuItem
          key={id}
          current={id === open}
          note={standingOf(state.value, id)}
          aside={<Thumbnail encounter={id} />}
          onSelect={() => openEncounter(id)}
        >
          {name}
        </MenuItem>
      ))}
      <hr />
      <NewEncounterItems />
    </div>
  );
}

export function EncounterMenu() {
  const { name } = encounter.value;
  return (
    <Menu label={`Encounter: ${name}`} face={<span class="clip">{name}</span>} look="quiet" icon={MapIcon}>
      <Choices />
    </Menu>
  );
}
