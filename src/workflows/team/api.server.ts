export const teamApi = {};
