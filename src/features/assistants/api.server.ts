export const assistantsApi = {};
