import { clientCommunication } from "./client-communication.server";
import { confidentiality } from "./confidentiality.server";
import { contentAndMarketing } from "./content-and-marketing.server";
import { inboxAndCalendar } from "./inbox-and-calendar.server";
import { operations } from "./operations.server";
import { workingWithAFounder } from "./working-with-a-founder.server";

export const starterModules = [
  workingWithAFounder,
  inboxAndCalendar,
  clientCommunication,
  operations,
  contentAndMarketing,
  confidentiality,
];
