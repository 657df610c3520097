import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import {
  endClientSession,
  findSignedIn,
  type SignedIn,
  startClientSession,
} from "~/features/clients/index.server";
import {
  MY_SIGN_IN_PATH,
  MY_SIGN_OUT_PATH,
  myPagePath,
  SESSION_DAYS,
} from "~/features/clients/my-page/model";
import { isHttps } from "~/platform/config.server";
import { unlessStorageFull } from "~/platform/disk/full.server";
import { timeZoneSchema } from "~/platform/schemas";
import { DAY_MS, SECOND_MS } from "~/platform/time/durations";
import type { HttpEnv } from "./env.server";

function cookieOf(c: Context<HttpEnv>) {
  const secure = isHttps(c.var.ctx.config);
  const name = `${secure ? "__Host-" : ""}alongside.client`;
  // Lax, so that the client is still signed in on arriving from an email or from Stripe.
  const options = { path: "/", httpOnly: true, sameSite: "Lax", secure } as const;
  return { name, options, token: getCookie(c, name) };
}

export async function findClientSide(c: Context<HttpEnv>): Promise<SignedIn> {
  const { token } = cookieOf(c);
  return token ? findSignedIn(c.var.ctx, token) : {};
}

/** The cookie of a client or a client's colleague, which has nothing to do with a member of staff's. */
export const identifyClientSide = createMiddleware<HttpEnv>(async (c, next) => {
  c.set("ctx", { ...c.var.ctx, ...(await findClientSide(c)) });
  await next();
});

export function clientSessionRoutes() {
  return new Hono<HttpEnv>()
    .post("/my/link/:token", async (c) => {
      const zone = timeZoneSchema.safeParse(new URLSearchParams(await c.req.text()).get("zone"));
      const session = await startClientSession(c.var.ctx, c.req.param("token"), zone.data);
      // The link's own page says what is wrong, and offers a new one.
      if (!session) {
        const { pathname, search } = new URL(c.req.url);
        return c.redirect(pathname + search, 303);
      }
      const { name, options, token: former } = cookieOf(c);
      if (former) await endClientSession(c.var.ctx, former);
      setCookie(c, name, session, { ...options, maxAge: (SESSION_DAYS * DAY_MS) / SECOND_MS });
      return c.redirect(myPagePath(c.req.query("to")), 303);
    })
    .post(MY_SIGN_OUT_PATH, async (c) => {
      const { name, options, token } = cookieOf(c);
      // On a full disk, the browser must still forget the session.
      if (token) await endClientSession(c.var.ctx, token).catch(unlessStorageFull);
      deleteCookie(c, name, options);
      return c.redirect(MY_SIGN_IN_PATH, 303);
    });
}
