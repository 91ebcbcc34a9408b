import { useState } from "preact/hooks";
import { counted } from "../../../rules/basics/words";
import { Button, Dialog } from "../ui";
import { importScenes, type SceneOffer, scenesOnOffer } from "./import-files";

/** Asks which of a compendium's or an adventure's scenes are wanted. */
export function SceneChooser({ offer }: { offer: SceneOffer }) {
  const all = offer.scenes.map((_, index) => index);
  const [chosen, setChosen] = useState(all);
  const isAll = chosen.length === all.length;
  const toggle = (scene: number) =>
    setChosen(all.filter((each) => chosen.includes(each) !== (each === scene)));

  function close(): void {
    scenesOnOffer.value = undefined;
  }

  function accept(): void {
    close();
    void importScenes(offer, chosen);
  }

  const footer = (
    <>
      <Button onClick={() => setChosen(isAll ? [] : all)}>{isAll ? "Untick all" : "Tick all"}</Button>
      <span class="grow" />
      <Button look="primary" shortcut="Enter" autofocus disabled={chosen.length === 0} onClick={accept}>
        Import {counted(chosen.length, "scene")}
      </Button>
    </>
  );
  return (
    <Dialog title="Which scenes?" footer={footer} onClose={close}>
      <div class="scene-list">
        {offer.scenes.map((name, scene) => (
          <label key={scene} class="row">
            <input type="checkbox" checked={chosen.includes(scene)} onChange={() => toggle(scene)} />
            <span class="clip">{name}</span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
