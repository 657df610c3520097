import { eq } from "drizzle-orm";
import { z } from "zod";
import { audit } from "~/platform/audit.server";
import type { RequestCtx } from "~/platform/context.server";
import { badInput, problemsByField } from "~/platform/errors";
import { type RateLimit, refundAttempt, spendAttempt } from "~/platform/rate-limit.server";
import { emailSchema } from "~/platform/schemas";
import { MINUTE_MS } from "~/platform/time/durations";
import type { Auth } from "./auth.server";
import { users } from "./tables.server";

const WINDOW_MS = 15 * MINUTE_MS;

const signInSchema = z.object(
  { email: emailSchema, password: z.string("Enter your password").min(1, "Enter your password") },
  "Send a JSON object with an email and a password",
);

/**
 * Hands a request to Better Auth. Our own check of the origin has passed by now, and it admits
 * scripts, which send none. Better Auth trusts x-forwarded-for, so that is ours to write.
 */
function forward(ctx: RequestCtx, auth: Auth, request: Request, body: object) {
  const headers = new Headers({
    "content-type": "application/json",
    origin: ctx.config.publicUrl,
    "x-forwarded-for": ctx.callerAddress,
    "user-agent": request.headers.get("user-agent")?.slice(0, 300) ?? "",
    cookie: request.headers.get("cookie") ?? "",
  });
  const url = new URL(new URL(request.url).pathname, ctx.config.publicUrl);
  return auth.handler(new Request(url, { method: "POST", headers, body: JSON.stringify(body) }));
}

export async function signIn(ctx: RequestCtx, auth: Auth, request: Request): Promise<Response> {
  const parsed = signInSchema.safeParse(await request.json().catch(() => null));
  if (!parsed.success) throw badInput(problemsByField(parsed.error.issues));
  const { email } = parsed.data;

  const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
  // Saving an account starts its counts afresh, so `create-admin` also ends a lock-out.
  const account = `${email} ${user?.updatedAt.toISOString() ?? ""}`;
  const limits: RateLimit[] = [
    { key: ["sign-in-account-here", account, ctx.callerAddress], max: 5, windowMs: WINDOW_MS },
    { key: ["sign-in-address", ctx.callerAddress], max: 30, windowMs: WINDOW_MS },
    { key: ["sign-in-account", account], max: 50, windowMs: WINDOW_MS },
  ];
  // Counted first and given back on success, so that guesses sent all at once are counted too.
  for (const limit of limits) await spendAttempt(ctx, limit);

  const response = await forward(ctx, auth, request, parsed.data);
  if (response.ok) {
    for (const limit of limits) await refundAttempt(ctx, limit);
  } else if (user) {
    await audit(ctx, { action: "account.sign_in_refused", subjectId: user.id });
  }
  return response;
}

export async function signOut(ctx: RequestCtx, auth: Auth, request: Request): Promise<Response> {
  const response = await forward(ctx, auth, request, {});
  if (ctx.actor) await audit(ctx, { action: "account.signed_out" });
  return response;
}
