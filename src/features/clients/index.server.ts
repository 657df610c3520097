export * from "./bulk/index.server";
export { captureEnquiry, captureLead } from "./capture-lead.server";
export { advanceStage, changeStage } from "./change-stage.server";
export {
  openEnquiry,
  setReplied,
  settleByCall,
  settleByMail,
  unsettleByCall,
} from "./enquiries.server";
export {
  countResponsibleFor,
  leaveFollowUp,
  reassignClients,
  voidLinksCopiedBy,
} from "./hand-over.server";
export { noteContact, refreshLastContact } from "./last-contact.server";
export { logActivity, setThreadEntriesPrivate } from "./log-activity.server";
export { clientMatches, exactMatches, mayReadNotes } from "./list/matches.server";
export { clientSelection } from "./list/selection.server";
export { combineClients } from "./duplicates/combine-clients.server";
export { survivorOf } from "./duplicates/former-ids.server";
export { folded, notesKey, wordsOf } from "./keys.server";
export { lockClients } from "./lock-clients.server";
export { addressesOf } from "./record/addresses.server";
export {
  listNewAddresses,
  noteAddressesSought,
  vouchForAddresses,
} from "./record/known-addresses.server";
export { returnToList } from "./record/archive-clients.server";
export { reopenLead, setLost } from "./record/lost-lead.server";
export { setSpam } from "./record/spam.server";
export { deleteClient } from "./record/delete-client.server";
export * from "./my-page/index.server";
export { setOwnZone } from "./time-zone/set-own-zone.server";
export { clientsRules } from "./client-data.server";
export { countOpenFollowUps, reassignFollowUps } from "./follow-ups/follow-ups.server";
export { ensureStarterView } from "./views/views.server";
