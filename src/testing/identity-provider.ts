import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

const client = { client_id: "alongside", client_secret: "a-client-secret-for-tests" };

const loginPage = `<!doctype html><title>Example ID</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label><button>Allow</button></form>`;

function createProvider(issuer: string, appUrl: string) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return new Provider(issuer, {
    clients: [
      {
        ...client,
        redirect_uris: [`${appUrl}/api/auth/callback/oidc`],
        token_endpoint_auth_method: "client_secret_post",
      },
    ],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["a-cookie-key-for-tests"] },
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"] },
    conformIdTokenClaims: false,
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // Its own pages would fetch fonts from the internet.
    features: { devInteractions: { enabled: false } },
    renderError: (context, problem) => void (context.body = problem),
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () =>
        sub.startsWith("no-email")
          ? { sub }
          : { sub, email: `${sub}@example.com`, email_verified: true },
    }),
  });
}

async function interact(provider: Provider, request: IncomingMessage, response: ServerResponse) {
  const accountId = new URL(request.url ?? "", provider.issuer).searchParams.get("account");
  if (!accountId) return void response.setHeader("content-type", "text/html").end(loginPage);
  const grant = new provider.Grant({ accountId, clientId: client.client_id });
  grant.addOIDCScope("openid email");
  const consent = { grantId: await grant.save() };
  await provider.interactionFinished(request, response, { login: { accountId }, consent });
}

/**
 * A real OpenID provider on loopback, which believes any name. It is down until `admit`. An account
 * whose name begins with "no-email" has no address.
 */
export async function startIdentityProvider() {
  let provider: Provider | undefined;
  const server = createServer((request, response) => {
    if (!provider) response.writeHead(503).end();
    else if (request.url?.startsWith("/interaction/")) void interact(provider, request, response);
    else void provider.callback()(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    env: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: "Example ID",
    },
    /** Registers the installation at that address as its one client. */
    admit: (appUrl: string) => void (provider = createProvider(issuer, appUrl)),
    /** Does what a new browser would at the provider, and gives the path that it is sent back to. */
    async signInAs(account: string, authorizationUrl: string): Promise<string> {
      const cookies: string[] = [];
      let url = new URL(authorizationUrl);
      while (url.origin === issuer) {
        if (url.pathname.startsWith("/interaction/")) url.searchParams.set("account", account);
        const reply = await fetch(url, {
          redirect: "manual",
          headers: { cookie: cookies.join("; ") },
        });
        cookies.unshift(...reply.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, "")));
        const location = reply.headers.get("location");
        if (!location) throw new Error(await reply.text());
        url = new URL(location, url);
      }
      return url.pathname + url.search;
    },
    close: () => server.close().closeAllConnections(),
  };
}
