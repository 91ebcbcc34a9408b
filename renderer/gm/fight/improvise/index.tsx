import { stuntInMaking } from "../card/stunt-in-making";
import { ConditionDialog, conditionInMaking } from "./condition-dialog";
import { StuntDialog } from "./stunt-dialog";

export function ImprovisingDialogs() {
  if (stuntInMaking.value) return <StuntDialog {...stuntInMaking.value} />;
  return conditionInMaking.value ? <ConditionDialog {...conditionInMaking.value} /> : null;
}
