import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { DeviceView } from "../../rules/protocol/devices";
import type { PhoneView } from "../../rules/views/player/phone-view";
import { isConnected, notice, view } from "./connection";
import { Dock } from "./dock/dock";
import { QuestionCard } from "./dock/question-card";
import { Header } from "./header";
import { Join } from "./join";
import { MapView } from "./map/map-view";
import { Handouts } from "./sheet/handouts";
import { Sheet } from "./sheet/sheet";

const TABS = ["Fight", "Sheet", "Handouts"] as const;
const BUZZ_MS = [120, 60, 120];

const tab = signal<(typeof TABS)[number]>("Fight");

const isSeated = (device: DeviceView): device is DeviceView & PhoneView => device.seat === "player";

/** A browser lets a page buzz only once it has been tapped, and iOS never. */
function buzz(): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}

function Seated({ of }: { of: DeviceView & PhoneView }) {
  const { turn, question, handouts, sheet } = of;
  useEffect(() => {
    if (!turn.isYours) return;
    tab.value = "Fight";
    buzz();
  }, [turn.isYours, turn.isYours && sheet.id]);
  useEffect(() => void (question && buzz()), [question !== null]);

  const tabs = TABS.filter((name) => name !== "Handouts" || handouts.length > 0);
  const current = tabs.includes(tab.value) ? tab.value : "Fight";
  return (
    <>
      <Header of={of} />
      <main>
        <MapView of={of} isCovered={current !== "Fight"} />
        {current === "Sheet" && <Sheet of={of} />}
        {current === "Handouts" && <Handouts of={handouts} />}
        {question ? (
          <QuestionCard key={question.id} of={question} />
        ) : (
          current === "Fight" && <Dock of={of} />
        )}
      </main>
      <nav aria-label="Pages">
        {tabs.map((name) => (
          <button
            type="button"
            aria-current={name === current ? "page" : undefined}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </nav>
    </>
  );
}

export function App() {
  const device = view.value;
  useEffect(() => void (device?.seat === "display" && location.replace("/tv")), [device?.seat]);
  return (
    <div class="app" data-connected={isConnected.value}>
      {device && (isSeated(device) ? <Seated of={device} /> : <Join of={device} />)}
      <p class="notice" role="status">
        {isConnected.value ? notice.value : "Looking for the table…"}
      </p>
    </div>
  );
}
