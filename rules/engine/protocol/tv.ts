export const tvCalls = {};

export type TvEvents = Record<never, never>;
