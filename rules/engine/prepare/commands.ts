export const prepareCommands = {};
