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
      "Clients that it created are removed, and those that it updated get their old details back. Anyone who was changed since is left alone.",
    result: { label: "See clients", to: href("/admin/crm") },
  },
  assistants: {
    nouns: ["assistant", "assistants"],
    hint: "One row for each assistant, with at least her name and email.",
    undoing:
      "The assistants that it added are removed. Anyone who has since been invited, placed or changed is left alone.",
    result: { label: "See assistants", to: href("/admin/vas") },
  },
  agreements: {
    nouns: ["row", "rows"],
    hint: "One row for each client, and a second row if she has two assistants.",
    undoing:
      "Its agreements and placements are removed. Any that has since been billed, worked on or changed is left alone.",
    result: { label: "See active clients", to: `${href("/admin/crm")}?stage=active` },
  },
  time: {
    nouns: ["time entry", "time entries"],
    hint: "The detailed report of Toggl, Clockify or Harvest, or your own sheet.",
    undoing:
      "Its time is removed. Any that has since been corrected, billed or paid is left alone.",
    result: { label: "See hours", to: href("/admin/hours") },
  },
};

/** Makes addresses on this page that stay on the step of moving in, if it is one. */
export function useStepSearch() {
  const step = useSearchParams()[0].get("step");
  return (params: Record<string, string> = {}) =>
    `?${new URLSearchParams({ ...(step && { step }), ...params })}`;
}
