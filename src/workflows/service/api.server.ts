export const serviceApi = {};
