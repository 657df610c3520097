export const billingApi = {};
