import { percent } from "../../../rules/basics/words";
import type { Forecast } from "../../../rules/tactics/forecast/figures";
import type { Progress } from "../../../rules/tactics/forecast/running";
import type { WhatIf } from "../../../rules/tactics/forecast/what-ifs";
import { send } from "../store";

/** Its name, which makes it so if anything can. */
export function WhatIfLabel({ label, command }: Pick<WhatIf, "label" | "command">) {
  if (!command) return <>{label}</>;
  return (
    <button type="button" title={`Make it so: ${label}`} onClick={() => void send(command)}>
      {label}
    </button>
  );
}

function Row({ whatIf, forecast }: { whatIf: Pick<WhatIf, "label" | "command">; forecast?: Forecast }) {
  return (
    <tr>
      <th>
        <WhatIfLabel {...whatIf} />
      </th>
      {(["partyWins", "anyDown", "anyDeath"] as const).map((figure) => (
        <td>{forecast ? percent(forecast[figure]) : "…"}</td>
      ))}
    </tr>
  );
}

export function WhatIfs({ forecast, whatIfs }: Progress) {
  const areWaiting = whatIfs.length > 0 && whatIfs.every((each) => !each.forecast);
  return (
    <>
      <table class="what-ifs">
        <thead class="eyebrow">
          <tr>
            <th>Change</th>
            <th>Win</th>
            <th>Down</th>
            <th>Dead</th>
          </tr>
        </thead>
        <tbody>
          <Row whatIf={{ label: "As things are" }} forecast={forecast} />
          {whatIfs.map((each) => (
            <Row key={each.whatIf.label} {...each} />
          ))}
        </tbody>
      </table>
      {areWaiting && <p class="fine-print">These start once the figures above have settled.</p>}
    </>
  );
}
