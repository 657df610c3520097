import type { PgTable } from "drizzle-orm/pg-core";
import sharp from "sharp";
import { theirVersions } from "~/platform/api/client";
import type { Edit } from "~/platform/same-value";
import type { createTestAgency } from "../agency";
import { saveTables } from "./tables";

export type Agency = Awaited<ReturnType<typeof createTestAgency>>;

/** `outside` lists what has reached a stand-in for Stripe, the mail server, Twilio or a calendar. */
type Scene = { agency: Agency; outside?: () => unknown[] };
type Call = [caller: object, input?: unknown];
type Arrange<Given> = ((given: Given) => Call | Promise<Call>) & { tellsAgain?: true };
type Row = { tellsAgain: boolean; arrange: () => Promise<Scene & { call: Call }> };

/** The rows that start from one scene. Each arranges the rest, and gives a caller and an input. */
export function rowsIn<Given extends Scene>(
  scene: () => Promise<Given>,
  rows: Record<string, Arrange<NoInfer<Given>>>,
): [string, Row][] {
  return Object.entries(rows).map(([name, row]) => [
    name,
    {
      tellsAgain: row.tellsAgain ?? false,
      async arrange() {
        const given = await scene();
        return { agency: given.agency, outside: given.outside, call: await row(given) };
      },
    },
  ]);
}

/** Marks a write that is meant to mail, notify or add to a timeline each time it is asked for. */
export const tellsAgain = <Given>(arrange: Arrange<Given>): Arrange<Given> =>
  Object.assign(arrange, { tellsAgain: true as const });

/** The input of a form that was just opened. It learns what the fields hold from a refused edit. */
export async function editFor<Ids extends object>(
  procedure: (input: NoInfer<Ids> & Edit) => Promise<unknown>,
  changes: Edit["changes"],
  ids = {} as Ids,
) {
  const was = Object.fromEntries(Object.keys(changes).map((name) => [name, "out of date"]));
  const refusal = await procedure({ ...ids, changes, was }).catch((error: unknown) => error);
  const theirs = theirVersions(refusal);
  if (!theirs) throw new Error("An edit that was out of date was not refused.", { cause: refusal });
  return { ...ids, changes, was: theirs };
}

/** Builds a scene once, and from then on puts it back. It can have no stand-in, which ends with its test. */
export function kept<Given extends { agency: Agency }>(build: () => Promise<Given>) {
  let saved: { given: Given; now: string; restore: () => Promise<void> } | undefined;
  return async () => {
    if (saved) {
      await saved.restore();
      saved.given.agency.setNow(saved.now);
      return saved.given;
    }
    const given = await build();
    const { ctx, database } = given.agency;
    saved = { given, now: ctx.clock.now().toISOString(), restore: await saveTables(database) };
    return given;
  };
}

export function first<Item>([item]: Item[]): Item {
  if (item === undefined) throw new Error("The list is empty.");
  return item;
}

export async function rowOf<Table extends PgTable>({ ctx }: Agency, table: Table) {
  return first(await ctx.db.select().from(table as PgTable)) as Table["$inferSelect"];
}

/** The token of a link, which is its `token` parameter or else the end of its path. */
export const tokenIn = (link: string | null) => link?.split(/[/=]/).at(-1) ?? "";

export async function picture() {
  const create = { width: 8, height: 8, channels: 3, background: "teal" } as const;
  return new File([new Uint8Array(await sharp({ create }).png().toBuffer())], "picture.png");
}
