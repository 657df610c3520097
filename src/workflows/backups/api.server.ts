export const backupsApi = {};
