export const hoursApi = {};
