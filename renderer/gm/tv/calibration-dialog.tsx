import { Minus, Plus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Calibration, DIAGONAL_INCHES, USUAL_CALIBRATION } from "../../../rules/views/tv/presentation";
import { call } from "../bridge";
import { Button, Dialog, NumberInput, warn } from "../ui";
import { tv } from "./status";

/** About a millimetre on a ruler of 12 inches. */
const NUDGE = 1.003;

export function CalibrationDialog({ onClose }: { onClose(): void }) {
  // Kept here, because the next key can come before the main process has answered the last.
  const [calibration, setCalibration] = useState(tv.peek().calibration ?? USUAL_CALIBRATION);
  const { diagonal, correction } = calibration;
  useEffect(() => {
    call("tv.show-ruler", true).catch(warn);
    return () => void call("tv.show-ruler", false).catch(warn);
  }, []);

  function calibrate(chosen: Calibration): void {
    setCalibration(chosen);
    call("tv.calibrate", chosen).catch(warn);
  }

  function finish(event: Event): void {
    event.preventDefault();
    calibrate(calibration);
    onClose();
  }

  const done = (
    <Button look="primary" onClick={finish}>
      Done
    </Button>
  );
  return (
    <Dialog title="Calibrate the TV" width={440} footer={done} onClose={onClose}>
      <form class="row" onSubmit={finish}>
        <span>The screen measures</span>
        <NumberInput
          label="Diagonal in inches"
          value={diagonal}
          {...DIAGONAL_INCHES}
          decimal
          autofocus
          onChange={(inches) => calibrate({ diagonal: inches, correction: 1 })}
        />
        <span>inches, corner to corner.</span>
      </form>
      <p>Hold a real ruler against the one on the TV. If they differ, adjust the TV’s until they agree.</p>
      <div class="row">
        <Button icon={Minus} onClick={() => calibrate({ diagonal, correction: correction / NUDGE })}>
          Shorter
        </Button>
        <Button icon={Plus} onClick={() => calibrate({ diagonal, correction: correction * NUDGE })}>
          Longer
        </Button>
      </div>
      <p class="muted">Riposte remembers this for each display.</p>
    </Dialog>
  );
}
