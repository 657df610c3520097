import { eq } from "drizzle-orm";
import { z } from "zod";
import { audit } from "~/platform/audit.server";
import type { RequestCtx } from "~/platform/context.server";
import { unlessStorageFull } from "~/platform/disk/full.server";
import { badInput, problemsByField } from "~/platform/errors";
import { type RateLimit, refundAttempt, spendAttempt } from "~/platform/rate-limit.server";
import { emailSchema } from "~/platform/schemas";
import { MINUTE_MS } from "~/platform/time/durations";
import type { Auth } from "./auth.server";
import { deviceOf } from "./known-device.server";
import { givenPasswordSchema } from "./schemas";
import { endSessions } from "./sessions.server";
import { users } from "./tables.server";
import { stepOwedBy } from "./two-step/policy.server";

const WINDOW_MS = 15 * MINUTE_MS;

const signInSchema = z.object(
  { email: emailSchema, password: givenPasswordSchema },
  "Send a JSON object with an email and a password",
);

/**
 * Hands a request to Better Auth. Our own check of the origin has passed by now, and it admits
 * scripts, which send none. Better Auth trusts x-forwarded-for, so that is ours to write.
 */
export function forward(
  ctx: RequestCtx,
  auth: Pick<Auth, "handler">,
  request: Request,
  body?: object,
) {
  const headers = new Headers({
    "content-type": "application/json",
    origin: ctx.config.publicUrl,
    "x-forwarded-for": ctx.callerAddress,
    "user-agent": request.headers.get("user-agent")?.slice(0, 300) ?? "",
    cookie: request.headers.get("cookie") ?? "",
  });
  const { pathname, search } = new URL(request.url);
  const url = new URL(pathname + search, ctx.config.publicUrl);
  const method = body ? "POST" : "GET";
  return auth.handler(new Request(url, { method, headers, body: JSON.stringify(body) }));
}

export async function readJson<Output>(request: Request, schema: z.ZodType<Output>) {
  const parsed = schema.safeParse(await request.json().catch(() => null));
  if (!parsed.success) throw badInput(problemsByField(parsed.error.issues));
  return parsed.data;
}

function limitsFor(ctx: RequestCtx, account: string, deviceId?: string | null): RateLimit[] {
  if (deviceId)
    return [{ key: ["sign-in-device", account, deviceId], max: 5, windowMs: WINDOW_MS }];
  return [
    { key: ["sign-in-account-here", account, ctx.callerAddress], max: 5, windowMs: WINDOW_MS },
    { key: ["sign-in-address", ctx.callerAddress], max: 30, windowMs: WINDOW_MS },
    { key: ["sign-in-account", account], max: 50, windowMs: WINDOW_MS },
  ];
}

export async function signIn(ctx: RequestCtx, auth: Auth, request: Request): Promise<Response> {
  const { email, password } = await readJson(request, signInSchema);

  const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
  // Saving an account starts its counts afresh, so `create-admin` also ends a lock-out.
  const account = `${email} ${user?.updatedAt.toISOString() ?? ""}`;
  const device = user && (await deviceOf(ctx, request, user.id));
  const limits = limitsFor(ctx, account, device?.knownAs);
  // Counted first and given back on success, so that guesses sent all at once are counted too.
  for (const limit of limits) await spendAttempt(ctx, limit);

  const response = await forward(ctx, auth, request, { email, password });
  if (!user || !device) return response;
  if (!response.ok) {
    await audit(ctx, { action: "account.sign_in_refused", subjectId: user.id });
    return response;
  }
  for (const limit of limits) await refundAttempt(ctx, limit);
  // The new cookie takes the place of any that this browser had.
  const former = ctx.actor ?? ctx.halfSignedIn;
  if (former) await endSessions(ctx, former.userId, { only: former.sessionId });
  const secondStep = await stepOwedBy(ctx, user.id);
  // Better Auth's own reply repeats the session's token, which belongs in the cookie alone.
  const reply = (await response.json()) as { user: unknown };
  const body = secondStep ? { secondStep } : { user: reply.user };
  const headers = new Headers(response.headers);
  headers.append("set-cookie", device.cookie);
  return Response.json(body, { headers });
}

export async function signOut(ctx: RequestCtx, auth: Auth, request: Request): Promise<Response> {
  const response = await forward(ctx, auth, request, {});
  // On a full disk, the browser must still get the reply that clears its cookie.
  if (ctx.actor) await audit(ctx, { action: "account.signed_out" }).catch(unlessStorageFull);
  return response;
}

/** Better Auth would also describe a session that still owes its second step, and show its token. */
export async function getSession(ctx: RequestCtx, auth: Auth, request: Request) {
  const found = ctx.actor && (await auth.api.getSession({ headers: request.headers }));
  return Response.json(found && { ...found, session: { ...found.session, token: undefined } });
}
