import { APIError, betterAuth, type BetterAuthOptions } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { eq } from "drizzle-orm";
import { isHttps } from "~/platform/config.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { SECOND_MS } from "~/platform/time/durations";
import { isRole, PASSWORD_MAX_LENGTH, SESSION_LIFE_MS } from "./model";
import { credentials, sessions, users, verifications } from "./tables.server";
import { stepOwedBy } from "./two-step/policy.server";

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

export function authOptions(ctx: Ctx) {
  const secure = isHttps(ctx.config);
  return {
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
      expiresIn: SESSION_LIFE_MS / SECOND_MS,
      disableSessionRefresh: true,
      additionalFields: {
        lastActiveAt: { type: "date", input: false, defaultValue: () => ctx.clock.now() },
        hasPassedSecondStep: { type: "boolean", input: false, defaultValue: false },
      },
    },
    databaseHooks: {
      session: {
        create: {
          // Every way of signing in makes a session, so the role is checked here.
          async before({ userId }) {
            await requireStaffRole(ctx, userId);
            return { data: { createdAt: ctx.clock.now() } };
          },
          async after({ userId }) {
            if (await stepOwedBy(ctx, userId)) return;
            await audit(ctx, { action: "account.signed_in", actorId: userId });
          },
        },
      },
    },
    // Ours are kept in the database and follow ctx.clock: see sign-in.server.ts.
    rateLimit: { enabled: false },
    // Left to itself it would print a failed query, parameters and all.
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      // Beside errors it passes on what callers sent, which has no place in a log.
      log: (_level, message, err: unknown) =>
        err instanceof Error ? ctx.log.error({ err }, message) : ctx.log.warn(message),
    },
    advanced: {
      // No other host can set a __Host- cookie. `useSecureCookies` would give the weaker __Secure-.
      cookiePrefix: secure ? "__Host-alongside" : "alongside",
      useSecureCookies: false,
      defaultCookieAttributes: { secure },
      database: { generateId: "uuid" },
    },
  } satisfies BetterAuthOptions;
}

export function createAuth(ctx: Ctx) {
  return betterAuth(authOptions(ctx));
}

export type Auth = ReturnType<typeof createAuth>;
