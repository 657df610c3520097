export const trainingApi = {};
