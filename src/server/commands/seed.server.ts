import { countOf } from "~/platform/text-rules";
import { seedClients } from "../sample/seed-clients.server";
import { withDatabase } from "./lifetime.server";

const MAX_CLIENTS = 1_000_000;

export async function seedCommand(options: { clients: string }): Promise<void> {
  const count = /^\d+$/.test(options.clients) ? Number(options.clients) : 0;
  if (count < 1 || count > MAX_CLIENTS) {
    throw new Error(`--clients must be a whole number from 1 to ${MAX_CLIENTS}.`);
  }
  await withDatabase("stop it and run this again", (ctx) => seedClients(ctx, count));
  console.log(`Added ${countOf(count, "sample client")}.`);
}
