export const checkInsApi = {};
