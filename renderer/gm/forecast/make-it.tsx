import { useEffect, useState } from "preact/hooks";
import { percent } from "../../../rules/basics/words";
import { budgetInWords } from "../../../rules/tactics/forecast/budget";
import {
  DIFFICULTIES,
  type Difficulty,
  makeIt,
  type Offer,
  verdictOf,
} from "../../../rules/tactics/forecast/make-it";
import type { Progress } from "../../../rules/tactics/forecast/running";
import { library } from "../bestiary/library";
import { Segmented, warn } from "../ui";
import { isInView } from "./forecasting";
import { WhatIfLabel } from "./what-ifs";
import { workers } from "./workers";

const OPTIONS = [
  { value: "easy", label: "Easy" },
  { value: "hard", label: "Hard" },
  { value: "deadly", label: "Deadly" },
] as const;

function Offers({ opening, difficulty }: { opening: Progress["opening"]; difficulty: Difficulty }) {
  const [offers, setOffers] = useState<Offer[]>();
  useEffect(() => {
    const run = new AbortController();
    setOffers(undefined);
    if (isInView.value)
      makeIt(opening, difficulty, workers(), run.signal).then((found) => found && setOffers(found), warn);
    return () => run.abort();
  }, [opening, difficulty, isInView.value]);
  const { what, chance } = DIFFICULTIES[difficulty];
  return (
    <>
      <p class="muted">
        In {difficulty === "easy" ? "an" : "a"} {difficulty} fight, {what} {percent(chance)} of the time.
      </p>
      {!offers && <p>Trying other numbers of these foes…</p>}
      {offers?.length === 0 && <p>No other number of these foes comes nearer to that.</p>}
      <table class="offers" aria-label="Nearest changes">
        <tbody>
          {offers?.map((offer) => (
            <tr key={offer.whatIf.label}>
              <th>
                <WhatIfLabel {...offer.whatIf} />
              </th>
              <td>{percent(offer.chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function MakeIt({ opening, forecast }: Progress) {
  const [difficulty, setDifficulty] = useState<Difficulty>();
  return (
    <>
      <p>
        As it plays, it is <strong>{verdictOf(forecast)}</strong>.{" "}
        {library.value && budgetInWords(opening, library.value)}
      </p>
      <Segmented label="Difficulty" value={difficulty} options={OPTIONS} onChange={setDifficulty} />
      {difficulty && <Offers opening={opening} difficulty={difficulty} />}
    </>
  );
}
