export {
  mergeProfiles,
  unlinkInvoices,
  unlinkPayments,
  unlinkSubscriptions,
} from "./client-data.server";
