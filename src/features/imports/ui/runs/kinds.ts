import { href, useSearchParams } from "react-router";
import type { ImportKind } from "../../model";

type Wording = {
  /** What one row adds, and several. */
  nouns: [string, string];
  hint: string;
  undoing: string;
  /** Where what was imported can be seen. */
  result: { label: string; to: string };
};

export const kindWording: Record<ImportKind, Wording> = {
  clients: {
    nouns: ["client", "clients"],
    hint: "Your own spreadsheet, or an export from HubSpot, Google Contacts, Outlook, Pipedrive or Calendly.",
    undoing:
      "Clients that this import created are removed, and clients that it updated get their previous details back. Clients changed since the import are kept as is.",
    result: { label: "See clients", to: href("/admin/crm") },
  },
  assistants: {
    nouns: ["assistant", "assistants"],
    hint: "One row for each assistant, with at least a name and an email.",
    undoing:
      "Assistants that this import added are removed. Any who have since been invited, placed or changed are kept as is.",
    result: { label: "See assistants", to: href("/admin/vas") },
  },
  agreements: {
    nouns: ["row", "rows"],
    hint: "One row for each client, and a second row for a client with two assistants.",
    undoing:
      "The imported agreements and placements are removed. Any that have since been billed, worked on or changed are kept as is.",
    result: { label: "See active clients", to: `${href("/admin/crm")}?stage=active` },
  },
  time: {
    nouns: ["time entry", "time entries"],
    hint: "The detailed report of Toggl, Clockify or Harvest, or your own sheet.",
    undoing:
      "The imported time entries are removed. Any that have since been corrected, billed or paid are kept as is.",
    result: { label: "See hours", to: href("/admin/hours") },
  },
};

/** Makes addresses on this page that stay on the step of moving in, if it is one. */
export function useStepSearch() {
  const step = useSearchParams()[0].get("step");
  return (params: Record<string, string> = {}) =>
    `?${new URLSearchParams({ ...(step && { step }), ...params })}`;
}
