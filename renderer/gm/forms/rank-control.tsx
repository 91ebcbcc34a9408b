import { valueAt } from "../../../rules/engine/forms/form-values";
import { Segmented } from "../ui";
import type { ControlProps } from "./controls";

/** The ranks in a row, and beside them what each opens, lit once it is reached. */
export function RankControl({ field: { label, options, opens = [] }, draft, path }: ControlProps<"rank">) {
  const value = String(valueAt(draft.shown, path));
  const heightOf = (rank: string) => options.findIndex((option) => option.value === rank);
  return (
    <>
      <Segmented
        label={`${label} rank`}
        options={options}
        value={value}
        onChange={(rank) => draft.choose(path, rank)}
      />
      <span class="rank-opens">
        {opens.map(({ name, note, from }) => (
          <span key={name} data-open={heightOf(value) >= heightOf(from)} title={`${note} (${from})`}>
            {name}
          </span>
        ))}
      </span>
    </>
  );
}
