import { href } from "react-router";

export const toolLimits = { name: 100, link: 500, openPerClient: 200 };

/** An assistant who is back within this many days keeps access, as over a weekend between two covers. */
export const BACK_WITHIN_DAYS = 3;

export const NO_PASSWORDS = "Never put a password here. Keep it in the password manager.";

export const toolAccessPath = (clientId: string) =>
  `${href("/admin/crm/:clientId", { clientId })}?tab=assignment#tool-access`;

type Grant = { tool: string; itemUrl: string | null };

/** Two accounts of one tool are told apart by their links. */
export const isSameTool = (a: Grant, b: Grant) =>
  a.tool.toLowerCase() === b.tool.toLowerCase() && a.itemUrl === b.itemUrl;

export const grantFormValues = (grant: Grant & { sinceOn: string }) => ({
  tool: grant.tool,
  itemUrl: grant.itemUrl ?? "",
  sinceOn: grant.sinceOn,
});

/** A form for a new entry. With only one assistant to choose from, that one is chosen. */
export const newGrantValues = (today: string, assistants: { id: string }[]) => ({
  ...grantFormValues({ tool: "", itemUrl: null, sinceOn: today }),
  assistantId: (assistants.length === 1 && assistants[0]?.id) || "",
});

export const REMOVAL_NOTE =
  "Remove an entry only if it was a mistake. If the assistant did have access, mark it as revoked instead.";

export const copyNote = (name: string) =>
  `Choose the tools that ${name} has been let into. This only adds them to the list: access is still given in each tool.`;

export const copyFormValues = (grants: { id: string }[]) => ({ ids: grants.map(({ id }) => id) });

/** A form gives a lone checkbox's value, or false, in place of a list. */
export const chosenIds = ({ ids }: { ids: string[] | string | false }) => (ids ? [ids].flat() : []);

/** A link is named by its site, so that whoever follows it sees where it leads. */
export const linkHost = (itemUrl: string) => new URL(itemUrl).host;

export const countOpen = (grants: { revokedAt: Date | null }[]) =>
  grants.filter(({ revokedAt }) => !revokedAt).length;

export const isEmptyList = (list: Record<"inUse" | "checklists" | "revoked", unknown[]>) =>
  list.inUse.length + list.checklists.length + list.revoked.length === 0;
