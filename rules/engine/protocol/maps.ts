export const mapsCalls = {};

export type MapsEvents = Record<never, never>;
