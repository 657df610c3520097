export const agreementsApi = {};
