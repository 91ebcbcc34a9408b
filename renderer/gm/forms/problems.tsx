import { explainIssue, type Path, startsWith, valueAt } from "../../../rules/engine/forms/form-values";
import type { Field } from "../../../rules/engine/forms/forms";
import type { Draft } from "./draft";

interface FieldAddress {
  draft: Draft;
  path: Path;
  field?: Field;
  /** The paths inside it that show their own problems. */
  apartFrom?: Path[];
}

/** The first thing wrong at or inside a place in a form, in words. */
export function problemAt({ draft, path, field, apartFrom = [] }: FieldAddress): string | undefined {
  for (const issue of draft.issues) {
    const where = issue.path.map(String);
    if (!startsWith(where, path) || apartFrom.some((inner) => startsWith(where, inner))) continue;
    return explainIssue(issue, field, valueAt(draft.shown, where));
  }
  return undefined;
}

export function Problem(place: FieldAddress) {
  const problem = problemAt(place);
  return problem ? <p class="problem">{problem}</p> : null;
}
