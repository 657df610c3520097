export const siteApi = {};
