import type { Play } from "../play/play";

/** Runs after every command, so that what the party sees is remembered in the same undoable step. */
export function rememberSeenGround(_play: Play): void {}
