import "./inch-ruler.css";

const CENTIMETRES_PER_INCH = 2.54;
/** The room that a number needs, as a share of the window’s height, with which the text grows. */
const NUMBER_ROOM = 1 / 24;

function Scale({ unit, step, length }: { unit: string; step: number; length: number }) {
  const numbers = Array.from({ length: Math.floor(length / step + 0.001) + 1 }, (_, number) => number);
  const every = [1, 2, 5].find((ticks) => ticks * step >= innerHeight * NUMBER_ROOM) ?? 10;
  return (
    <div class="scale" data-unit={unit}>
      {numbers.map((number) => (
        <span style={{ left: `${number * step}px` }}>{number % every === 0 ? number : ""}</span>
      ))}
    </div>
  );
}

/** To hold a real ruler against. `inch` is in CSS pixels. */
export function InchRuler({ inch }: { inch: number }) {
  const length = Math.min(12, Math.floor((0.8 * innerWidth) / inch)) * inch;
  return (
    <figure class="inch-ruler" style={{ "--length": `${length}px` }}>
      <Scale unit="in" step={inch} length={length} />
      <figcaption>Inches above, centimetres below</figcaption>
      <Scale unit="cm" step={inch / CENTIMETRES_PER_INCH} length={length} />
    </figure>
  );
}
