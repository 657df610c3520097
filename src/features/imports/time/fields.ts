import { spelled, type Spellings } from "../reader/columns";
import { ASSISTANT, EMAIL, personSpellings } from "../records/values";

export const timeFieldLabels = {
  date: "Date",
  assistant: "Assistant",
  firstName: "Assistant’s First Name",
  lastName: "Assistant’s Last Name",
  assistantEmail: "Assistant’s Email",
  client: "Client",
  clientEmail: "Client’s Email",
  project: "Project (where there is no client)",
  duration: "Duration",
  startTime: "Start Time",
  endTime: "End Time",
  endDate: "End Date",
  break: "Break (taken off start to end)",
  description: "Note (the client reads it)",
  isBillable: "Billable",
  isPaid: "Assistant Was Paid",
};
export type TimeField = keyof typeof timeFieldLabels;

// Toggl and Clockify give the assistant as User or Member, and Harvest by First and Last Name.
export const timeSpellings: Spellings<TimeField> = {
  ...personSpellings,
  date: spelled("(?:work |spent |entry )?date(?: worked)?|start date|worked on", "day"),
  startTime: spelled(
    "(?:start(?:ed|s)?|begin|began)(?: at| time| date time)?|from|(?:time |clock(?:ed)? |check )?in|time start(?:ed)?",
  ),
  endTime: spelled(
    "(?:end(?:ed|s)?|stop(?:ped)?|finish(?:ed)?)(?: at| time| date time)?|to|until|(?:time |clock(?:ed)? |check )?out|time (?:ended|finished)",
  ),
  endDate: spelled("(?:end|stop|finish) date"),
  break: spelled(
    "(?:unpaid |lunch )?breaks?(?: time| duration| length)?(?: hours| minutes| mins?)?|lunch",
  ),
  assistant: spelled(`(?:${ASSISTANT}|user)(?: name)?`, "(?:full )?name|person|who"),
  assistantEmail: spelled(`(?:(?:${ASSISTANT}|user)s? )?${EMAIL}`),
  client: spelled("(?:client|customer)(?: name)?", "business|company"),
  clientEmail: spelled(`(?:client|customer)s? ${EMAIL}`),
  project: spelled("project(?: name)?"),
  duration: spelled(
    "duration(?: h| hours| minutes| mins?| seconds)?",
    "(?:total )?(?:hours|hrs)(?: worked| logged| spent)?",
    "duration decimal|time (?:h|decimal|spent|worked|tracked)|minutes|mins|seconds",
    "time",
  ),
  description: spelled("description|notes?|comments?|details|work done", "task|activity"),
  isBillable: spelled("(?:is )?billable"),
  isPaid: spelled(`(?:${ASSISTANT} )?(?:was |already )?paid(?: out)?`),
};
