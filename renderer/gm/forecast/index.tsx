import { Skull } from "lucide-preact";
import { Button, type Entry, useEntries } from "../ui";
import { isForecastOpen } from "./forecasting";

export { ForecastPanel } from "./panel";
export { isForecastOpen };

function toggle(): void {
  isForecastOpen.value = !isForecastOpen.value;
}

const entries = (): Entry[] => [
  { group: "The table", title: "Forecast", note: "Who is likely to die", icon: "death-skull", run: toggle },
];

export function ForecastButton() {
  useEntries(entries);
  return (
    <Button
      look="quiet"
      icon={Skull}
      title="Who is likely to die in this encounter?"
      aria-pressed={isForecastOpen.value}
      onClick={toggle}
    >
      Forecast
    </Button>
  );
}
