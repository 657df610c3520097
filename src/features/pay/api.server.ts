export const payApi = {};
