export {
  addColleague,
  deleteColleague,
  type Invitee,
  listColleagues,
  renewInvitation,
  setColleagueZone,
} from "./colleagues.server";
export { colleaguePageLink, myPageLink } from "./link.server";
export { mailClient, mailColleague } from "./mail-client.server";
export { endClientSession, findSignedIn, type SignedIn, startClientSession } from "./tokens.server";
