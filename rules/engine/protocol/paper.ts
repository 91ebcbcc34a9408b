export const paperCalls = {};

export type PaperEvents = Record<never, never>;
