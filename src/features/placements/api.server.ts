export const placementsApi = {};
