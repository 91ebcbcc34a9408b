export { type Draft, useDraft } from "./draft";
export { ConditionList, InDraft } from "./feature-list";
export { Fields, ListEditor, OtherProblems } from "./fields";
export { takesDrop } from "./file-drop";
export { FormDialog } from "./form-dialog";
export { useScratch } from "./scratch";
