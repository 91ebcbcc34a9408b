export const fogCommands = {};
