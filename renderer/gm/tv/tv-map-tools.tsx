import { CloudFog } from "lucide-preact";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { field } from "../map/state/field";
import { IconButton, useShortcut } from "../ui";
import { AreaTemplate } from "./area-template";
import { FogBar } from "./fog-bar";
import { HandoutMenu } from "./handout-menu";
import { Outline } from "./outline";
import { Ping } from "./ping";
import { showsThis } from "./status";

export function TvMapTools() {
  const [fogOpen, setFogOpen] = useState(false);
  const toggleFog = () => setFogOpen(!fogOpen);
  useShortcut({ key: ",", does: "Fog tools" }, toggleFog);
  const camera = field.value?.camera;
  const map = document.querySelector(".map-view");
  return (
    <>
      {showsThis.value && camera && map && createPortal(<Outline camera={camera} />, map)}
      {showsThis.value && <Ping />}
      <AreaTemplate />
      <HandoutMenu />
      <IconButton label="Fog (,)" icon={CloudFog} aria-pressed={fogOpen} onClick={toggleFog} />
      {fogOpen && <FogBar onClose={toggleFog} />}
    </>
  );
}
