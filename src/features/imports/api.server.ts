export const importsApi = {};
