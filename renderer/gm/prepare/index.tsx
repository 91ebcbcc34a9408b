import { useLayoutEffect } from "preact/hooks";
import { encounter } from "../store";
import { AddCombatants } from "./combatants/add-combatants";
import { NameField, NotesField } from "./encounters/details";
import { EncounterList } from "./encounters/encounter-list";
import { AlignPanel } from "./grid/align-panel";
import { alignment, stopAligning } from "./grid/alignment";
import { MapSettings } from "./map-settings";
import { keepCameraSteady } from "./steady-camera";
import { Palette } from "./tools/palette";
import "./prepare.css";

export { EncounterMenu } from "./encounters/encounter-menu";
export { AddCombatants };

export function PrepareScreen() {
  const { id } = encounter.value;
  useLayoutEffect(keepCameraSteady, []);
  useLayoutEffect(() => stopAligning, []);
  return (
    <>
      <EncounterList />
      <section class="area-right prepare-panel" aria-label="This encounter">
        <div class="panel-head row">
          <NameField key={id} id={id} />
          {!alignment.value && <AddCombatants />}
        </div>
        {alignment.value ? (
          <AlignPanel draft={alignment.value} />
        ) : (
          <>
            <Palette />
            <MapSettings />
            <NotesField key={id} id={id} />
          </>
        )}
      </section>
    </>
  );
}
