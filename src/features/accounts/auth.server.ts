import { APIError, betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { isRole, PASSWORD_MAX_LENGTH } from "./model";
import { credentials, sessions, users, verifications } from "./tables.server";

/** However busy a session is, it ends after this. The idle limit is ours, in sessions.server.ts. */
const SESSION_LIFE_SECONDS = 7 * 24 * 60 * 60;

async function requireStaffRole(ctx: Ctx, userId: string) {
  const { role } = onlyRow(
    await ctx.db.select({ role: users.role }).from(users).where(eq(users.id, userId)),
  );
  if (isRole(role)) return;
  throw new APIError("FORBIDDEN", {
    code: "FORBIDDEN",
    message: role
      ? "Access denied. You don't have access to this area."
      : "Access denied. You don't have the required privileges.",
  });
}

export function createAuth(ctx: Ctx) {
  return betterAuth({
    baseURL: ctx.config.publicUrl,
    secret: ctx.secret,
    database: drizzleAdapter(ctx.db, {
      provider: "pg",
      schema: { user: users, session: sessions, account: credentials, verification: verifications },
    }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      maxPasswordLength: PASSWORD_MAX_LENGTH,
    },
    user: { additionalFields: { role: { type: "string", required: false, input: false } } },
    session: {
      expiresIn: SESSION_LIFE_SECONDS,
      disableSessionRefresh: true,
      additionalFields: {
        lastActiveAt: { type: "date", input: false, defaultValue: () => ctx.clock.now() },
      },
    },
    databaseHooks: {
      session: {
        create: {
          // Every way of signing in makes a session, so the role is checked here.
          before: (session) => requireStaffRole(ctx, session.userId),
          after: (session) => audit(ctx, { action: "account.signed_in", actorId: session.userId }),
        },
      },
    },
    // Ours are kept in the database and follow ctx.clock: see sign-in.server.ts.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      log: (_level, message, err: unknown) => ctx.log.error({ err }, message),
    },
    advanced: {
      cookiePrefix: "alongside",
      useSecureCookies: ctx.config.publicUrl.startsWith("https:"),
      database: { generateId: "uuid" },
    },
  });
}

export type Auth = ReturnType<typeof createAuth>;
