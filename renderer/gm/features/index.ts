export { ConditionEditor, FeatureEditor, StepEditor } from "./editors";
