import { signal } from "@preact/signals";
import { Segmented } from "../../ui";
import { WHEEL_USES, type WheelUse } from "./mouse";

const STORAGE_KEY = "wheel";

export const wheelUse = signal<WheelUse>(
  WHEEL_USES.find(({ value }) => value === localStorage.getItem(STORAGE_KEY))?.value ?? "guess",
);

export function WheelSetting() {
  function choose(use: WheelUse): void {
    wheelUse.value = use;
    localStorage.setItem(STORAGE_KEY, use);
  }
  return (
    <div class="row">
      <span class="muted">The wheel</span>
      <Segmented label="What the wheel does" value={wheelUse.value} options={WHEEL_USES} onChange={choose} />
    </div>
  );
}
