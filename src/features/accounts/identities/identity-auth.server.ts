import { betterAuth } from "better-auth";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { decodeJwt } from "jose";
import { z } from "zod";
import { audit } from "~/platform/audit.server";
import type { Config } from "~/platform/config.server";
import type { Ctx } from "~/platform/context.server";
import { emailSchema } from "~/platform/schemas";
import { authOptions } from "../auth.server";
import { mailSecurityNotice } from "../emails.server";
import { signInPath } from "../model";
import { PROVIDER_ID } from "./model";

type Provider = NonNullable<Config["identityProvider"]>;

/** We only ask who is signing in, so no token that opens the provider's account is kept. */
const noTokens = { accessToken: null, refreshToken: null, idToken: null };

/** Better Auth signs nobody in without an address, though the subject says who it is. It is never stored. */
const NO_EMAIL = "no-email@identity.invalid";

function emailIn(idToken: string | null | undefined) {
  const claims = idToken ? decodeJwt(idToken) : {};
  return z.object({ email: emailSchema }).safeParse(claims).data?.email ?? null;
}

/**
 * A second Better Auth on the same tables. It reads the provider's settings before it answers
 * anything, and signing in by password must not wait for that.
 */
export function createIdentityAuth(ctx: Ctx, { issuer, name, clientId, clientSecret }: Provider) {
  const shared = authOptions(ctx);
  return betterAuth({
    ...shared,
    onAPIError: { ...shared.onAPIError, errorURL: ctx.config.publicUrl + signInPath({}) },
    account: {
      updateAccountOnSignIn: false,
      additionalFields: { email: { type: "string", required: false, input: false } },
      // Only a signed-in person links an identity. A matching address proves nothing.
      accountLinking: {
        disableImplicitLinking: true,
        allowDifferentEmails: true,
        trustedProviders: [PROVIDER_ID],
      },
    },
    databaseHooks: {
      ...shared.databaseHooks,
      account: {
        create: {
          before: ({ idToken }) =>
            Promise.resolve({
              data: { ...noTokens, email: emailIn(idToken), createdAt: ctx.clock.now() },
            }),
          async after({ userId }) {
            const details = { provider: name };
            await audit(ctx, { action: "account.identity_linked", actorId: userId, details });
            await mailSecurityNotice(ctx, userId, `Signing in with ${name} was turned on`);
          },
        },
        update: { before: () => Promise.resolve({ data: noTokens }) },
      },
    },
    plugins: [
      genericOAuth({
        config: [
          {
            providerId: PROVIDER_ID,
            discoveryUrl: `${issuer}/.well-known/openid-configuration`,
            clientId,
            clientSecret,
            scopes: ["openid", "email"],
            pkce: true,
            requireIdTokenVerification: true,
            disableSignUp: true,
            mapProfileToUser: ({ email }) => ({ email: email || NO_EMAIL }),
            // Another provider may one day give the same subject to someone else.
            accountSubject: ({ profile }) => `${issuer} ${String(profile.sub)}`,
          },
        ],
      }),
    ],
  });
}
