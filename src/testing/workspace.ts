import { colleagues } from "~/features/clients/my-page/tables.server";
import { workspaceJobs } from "~/features/workspace/jobs.server";
import { onlyRow } from "~/platform/db/rows.server";
import { createClientWithAna } from "./changeovers";

type Reader = {
  threads: { listUnread: () => Promise<{ taskTitle: string | null; count: number }[]> };
};

/** Hana and Ana on 1 March 2027, with each one's side of the workspace. */
export async function givenWorkspace() {
  const given = await createClientWithAna();
  const { ctx, clientId } = given;
  return {
    ...given,
    my: given.hana.my,
    anas: given.ana.api.workspace,
    office: given.owner.workspace,
    async addColleague(name = "Noor", ofClientId = clientId) {
      const [email, now] = [`${name.toLowerCase()}@example.com`, ctx.clock.now()];
      const row = { clientId: ofClientId, name, email, invitedAt: now, joinedAt: now };
      const colleague = onlyRow(await ctx.db.insert(colleagues).values(row).returning());
      return { ...colleague, api: given.asColleague(colleague) };
    },
    async sweep() {
      for (const job of workspaceJobs) await job.run(ctx);
    },
  };
}

/** Such as "Book a flight: 2", the latest first. */
export async function unreadOf({ threads }: Reader): Promise<string[]> {
  const unread = await threads.listUnread();
  return unread.map(({ taskTitle, count }) => `${taskTitle ?? "Conversation"}: ${count}`);
}
