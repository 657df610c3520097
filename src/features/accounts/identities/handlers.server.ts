import { z } from "zod";
import type { Ctx, RequestCtx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { spendAttempt } from "~/platform/rate-limit.server";
import { line, optional } from "~/platform/schemas";
import { MINUTE_MS } from "~/platform/time/durations";
import { accountPathOf, signInPath } from "../model";
import { confirmPassword } from "../passwords.server";
import { withPassword } from "../schemas";
import { forward, readJson } from "../sign-in.server";
import { createIdentityAuth } from "./identity-auth.server";
import { PROVIDER_ID } from "./model";

const signInSchema = z.object({ next: optional(line(2000)) });

/** The three requests of OpenID Connect. We write Better Auth's input, so a caller has no say in it. */
export function identityHandlers(appCtx: Ctx) {
  const provider = appCtx.config.identityProvider;
  let auth: ReturnType<typeof createIdentityAuth> | undefined;

  function requireAuth() {
    if (!provider) throw new DomainError("NOT_FOUND", "No identity provider is set up.");
    return (auth ??= createIdentityAuth(appCtx, provider));
  }

  /** Answers `{ url }`, where the browser goes next. It comes back to one of the two paths. */
  async function begin(ctx: RequestCtx, request: Request, onSuccess: string, onError: string) {
    const auth = requireAuth();
    const limit = { key: ["identity", ctx.callerAddress], max: 30, windowMs: 15 * MINUTE_MS };
    await spendAttempt(ctx, limit);
    const response = await forward(ctx, auth, request, {
      provider: PROVIDER_ID,
      disableRedirect: true,
      callbackURL: ctx.config.publicUrl + onSuccess,
      errorCallbackURL: ctx.config.publicUrl + onError,
    });
    if (response.ok) return response;
    throw new DomainError("CONFLICT", `${provider?.name} isn’t responding. Try again in a moment.`);
  }

  return {
    async signIn(ctx: RequestCtx, request: Request) {
      const { next } = await readJson(request, signInSchema);
      // The sign-in page asks for the second step if one is due, and otherwise redirects.
      const path = signInPath({ next: next ?? undefined });
      return begin(ctx, request, path, path);
    },
    async link({ actor, ...ctx }: RequestCtx, request: Request) {
      if (!actor) throw new DomainError("UNAUTHORIZED", "Please sign in.");
      await confirmPassword({ ...ctx, actor }, (await readJson(request, withPassword)).password);
      const path = accountPathOf[actor.role];
      return begin({ ...ctx, actor }, request, path, path);
    },
    finish(ctx: RequestCtx, request: Request) {
      const state = new URL(request.url).searchParams.get("state") ?? "";
      if (!/^[\w-]{1,200}$/.test(state)) {
        throw new DomainError("BAD_REQUEST", "Start again from the sign-in page.");
      }
      return forward(ctx, requireAuth(), request);
    },
  };
}
