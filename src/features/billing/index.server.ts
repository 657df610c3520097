export { awaitsStripe } from "./stripe/awaiting.server";
export { loadBooks } from "./monthly/books.server";
export { nextInvoiceOf } from "./monthly/previews.server";
export { adoptStripeCustomer, listStripeCustomers } from "./stripe/adopt.server";
export { checkStripeConnection } from "./stripe/connect.server";
export { receiveStripeEvent } from "./stripe/receive-event.server";
export { isStripeConnected } from "./stripe/keys.server";
export { billingRules } from "./client-data.server";
