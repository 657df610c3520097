export { insertAgreement } from "./insert-agreement.server";
export { type Agreement, loadAcceptedAgreements, loadAgreements } from "./load-agreements.server";
export { ensurePackages, getAgreementSettings, getPackage, listPackages } from "./packages.server";
export { acceptOffer } from "./offers/accept-offer.server";
export { withdrawOffer, writeOffer } from "./offers/write-offer.server";
export { changeSchedule, markEnded, markPaused } from "./changes/change-schedule.server";
export { findLive, lockAccepted, type Locked, lockLive } from "./live-agreement.server";
export { chooseRenewal, claimBegunRenewal, isUnfollowedOn } from "./renewal/renew.server";
export { tellAdmins } from "./tell.server";
