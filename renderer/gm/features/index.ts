export { ConditionEditor, FeatureEditor, FeatureName, StepEditor, ZoneEditor } from "./editors";
