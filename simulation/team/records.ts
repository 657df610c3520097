// What the product has on record about teams, in one query.
import type { World } from "../world";

type Span = { from: number; to: number | null; hours: number; isPaused: boolean };
type OfClient = { clientId: string };

export type SearchRow = OfClient & {
  status: string;
  startsOn: number;
  formerId: string | null;
  hoursPerMonth: number;
  placementId: string | null;
  shortlist: string[];
  holdsUntil: number | null;
};

export type Records = {
  placed: (OfClient & { id: string; spans: Span[] })[];
  holds: (OfClient & { assistantId: string; hours: number })[];
  /** The latest of each client. */
  searches: SearchRow[];
  /** These two hold what has not been read yet, oldest first. */
  notices: (OfClient & { position: number; userId: string; message: string })[];
  emails: (OfClient & { position: number; subject: string; text: string })[];
};

const list = (query: string) => `(select coalesce(json_agg(one), '[]') from (${query}) one)`;
const day = (column: string) => `${column} - date '1970-01-01'`;

const SEARCHES = `select distinct on (client_id) client_id as "clientId", status, ${day("starts_on")} as "startsOn",
    former_assistant_id as "formerId", hours_per_month as "hoursPerMonth", placement_id as "placementId",
    ${day("holds_until")} as "holdsUntil",
    array(select assistant_id from candidates where search_id = searches.id and position > 0 order by position) as shortlist
  from searches order by client_id, opened_at desc`;

const SPANS = `select ${day("starts_on")} as "from", ${day("ends_on")} as "to", hours_per_week as hours, is_paused as "isPaused"
  from placement_spans where placement_id = placements.id order by 1`;

const RECORDS = `select
  ${list(`select id, client_id as "clientId", ${list(SPANS)} as spans from placements where status = 'active' order by id`)} as placed,
  ${list(`select client_id as "clientId", assistant_id as "assistantId", hours_per_week as hours from placements where status = 'held' order by id`)} as holds,
  ${list(SEARCHES)} as searches,
  ${list(`select position, client_id as "clientId", user_id as "userId", message from notifications where position > $1
    and type <> 'client_handover'
    and (link like '/va/clients%' or type = 'placement_hours_differ') order by 1`)} as notices,
  ${list(`select position, client_id as "clientId", subject, text from outbox where position > $2 and topic like 'team:%' order by 1`)} as emails`;

export async function readRecords({ agency, told }: World): Promise<Records> {
  const [records] = await agency.rows<Records>(RECORDS, [told.lastNotice, told.lastEmail]);
  if (!records) throw new Error("The records could not be read.");
  return records;
}

export const readSearches = ({ agency }: World) => agency.rows<SearchRow>(SEARCHES);

export const isOpen = (search?: SearchRow): search is SearchRow =>
  search !== undefined && search.status !== "placed" && search.status !== "cancelled";
