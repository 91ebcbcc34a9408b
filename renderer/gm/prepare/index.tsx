import { useLayoutEffect } from "preact/hooks";
import { ForecastPanel, isForecastOpen } from "../forecast";
import { alignment, stopAligning } from "../import/alignment";
import { encounter } from "../store";
import { AddCombatants } from "./combatants/add-combatants";
import { Waves } from "./combatants/waves";
import { NameField, NotesField } from "./encounters/details";
import { EncounterList } from "./encounters/encounter-list";
import { AlignPanel } from "./grid/align-panel";
import { MapSettings } from "./map-settings";
import { keepCameraSteady } from "./steady-camera";
import { Palette } from "./tools/palette";
import "./prepare.css";

export { WavesMenu } from "./combatants/waves";
export { EncounterMenu } from "./encounters/encounter-menu";
export { AddCombatants };

function PanelBody() {
  const { id } = encounter.value;
  if (alignment.value) return <AlignPanel draft={alignment.value} />;
  if (isForecastOpen.value) return <ForecastPanel />;
  return (
    <>
      <Palette />
      <Waves />
      <MapSettings />
      <NotesField key={id} id={id} />
    </>
  );
}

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
        <PanelBody />
      </section>
    </>
  );
}
