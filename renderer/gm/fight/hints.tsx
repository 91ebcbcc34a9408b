import { signal } from "@preact/signals";
import { Lightbulb, X } from "lucide-preact";
import { carried } from "../map/state/live";
import { combatants } from "../store";
import { Button, IconButton } from "../ui";

const HINTS = [
  "Drag whoever is up to the far side of a foe. Flanks and turned backs light up before you let go.",
  "Point at a foe to see cover and odds. Click it, then press Enter to roll, or type the dice from the table.",
  "Drop a map file or a picture on this window to play on it. Press ? for all the keys.",
];

const STORAGE_KEY = "hints-read";

const hintsRead = signal(Number(localStorage.getItem(STORAGE_KEY)));

function markRead(count: number): void {
  hintsRead.value = count;
  localStorage.setItem(STORAGE_KEY, String(count));
}

export function Hints() {
  const index = hintsRead.value;
  if (index >= HINTS.length || carried.value || combatants.value.length === 0) return null;
  return (
    <aside class="hint floating row" aria-label="Hint">
      <Lightbulb size={18} />
      <p class="grow">{HINTS[index]}</p>
      <Button onClick={() => markRead(index + 1)}>{index + 1 < HINTS.length ? "Next hint" : "Got it"}</Button>
      <IconButton label="No more hints" icon={X} onClick={() => markRead(HINTS.length)} />
    </aside>
  );
}
