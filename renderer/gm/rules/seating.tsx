import { ChevronLeft } from "lucide-preact";
import { seatsOf } from "../../../rules/engine/fight/seating";
import { send, state } from "../store";
import { IconButton } from "../ui";

export function Seating() {
  const seats = seatsOf(state.value);

  /** The table is round, so the first seat moves to the end. */
  function moveEarlier(id: string, from: number): void {
    const others = seats.map((seat) => seat.id).filter((each) => each !== id);
    void send({
      type: "setSeating",
      seating: others.toSpliced(from === 0 ? others.length : from - 1, 0, id),
    });
  }

  return (
    <ol class="seating" aria-label="Seating, clockwise">
      <li class="field-label">Seating, clockwise</li>
      {seats.map(({ id, label }, index) => (
        <li key={id} class="seat">
          <IconButton
            label={`Seat ${label} earlier`}
            icon={ChevronLeft}
            onClick={() => moveEarlier(id, index)}
          />
          <span class="clip">{label}</span>
        </li>
      ))}
    </ol>
  );
}
