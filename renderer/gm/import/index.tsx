import { ImageDown, ScrollText } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { ImportedMap, ImportProgress } from "../../../rules/protocol/maps";
import { call, on } from "../bridge";
import { takesDrop } from "../forms/file-drop";
import { useMenu } from "../native-menu";
import { screen } from "../navigation";
import { encounter } from "../store";
import { Button, Dialog, ReportDialog, report, useShortcut, warn } from "../ui";
import { importFiles, scenesOnOffer } from "./import-files";
import { adoptPicture, importHandout, openAsEncounter, undecided } from "./import-map";
import { fileOverhead, listenForFiles } from "./incoming-files";
import { progress, progressTitle, showProgress } from "./reading";
import { SceneChooser } from "./scene-chooser";
import "./import.css";

function Progress({ label, done }: ImportProgress) {
  const cancel = () => void call("maps.cancel").catch(warn);
  useShortcut({ key: "Escape" }, cancel);
  return (
    <section class="import-progress floating row" aria-label="Importing a map">
      <div class="stack grow">
        {progressTitle.value && <strong>{progressTitle.value}</strong>}
        <p role="status">{label}…</p>
        {done === undefined ? <progress aria-label={label} /> : <progress aria-label={label} value={done} />}
      </div>
      <Button shortcut="Esc" onClick={cancel}>
        Cancel
      </Button>
    </section>
  );
}

function WhosePicture({ map }: { map: ImportedMap }) {
  const settle = (use?: (map: ImportedMap) => unknown) => () => {
    undecided.value = undefined;
    use?.(map);
  };
  const choices = (
    <>
      <Button onClick={settle(openAsEncounter)}>Make a new encounter</Button>
      <Button look="primary" shortcut="Enter" autofocus onClick={settle(adoptPicture)}>
        Put it under these walls
      </Button>
    </>
  );
  return (
    <Dialog title="Is this the missing picture?" footer={choices} onClose={settle()}>
      <p>“{encounter.value.name}” has walls but no picture. This one can be stretched to fit under them.</p>
    </Dialog>
  );
}

function DropHint() {
  return (
    <div class="drop-hint">
      <ImageDown size={40} />
      <strong>Drop to import</strong>
      <p class="muted">Pictures, map files, heroes, rosters, or a whole folder of them</p>
      <div class="as-handout" {...takesDrop(/./, (file) => void importHandout(file))}>
        <ScrollText size={24} />
        <span>Or drop it here to show it to the players</span>
      </div>
    </div>
  );
}

export function MapImport() {
  useLayoutEffect(() => on("maps.progress", showProgress), []);
  useLayoutEffect(listenForFiles, []);
  useMenu("import-map", () => void importFiles());
  const showsMap = screen.value === "fight" || screen.value === "prepare";
  return (
    <>
      {fileOverhead.value && showsMap && <DropHint />}
      {progress.value && <Progress {...progress.value} />}
      {report.value && <ReportDialog {...report.value} />}
      {scenesOnOffer.value && <SceneChooser offer={scenesOnOffer.value} />}
      {undecided.value && <WhosePicture map={undecided.value} />}
    </>
  );
}
