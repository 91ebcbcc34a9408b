export const measurePlay = async () => ({});
