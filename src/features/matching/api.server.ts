export const matchingApi = {};
