export const myApi = {};
