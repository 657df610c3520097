import { href } from "react-router";
import type { Colleague, Ctx } from "~/platform/context.server";
import type { MyPagePart } from "./model";
import { type Holder, issueToken } from "./tokens.server";

async function linkFor(ctx: Ctx, holder: Holder, part?: MyPagePart): Promise<string> {
  const token = await issueToken(ctx, holder, "link");
  return `${ctx.config.publicUrl}${href("/my/link/:token", { token })}${part ? `?to=${part}` : ""}`;
}

/** A new link that signs the client in to the portal. An email that holds it must be `isConfidential`. */
export const myPageLink = (ctx: Ctx, clientId: string, part?: MyPagePart) =>
  linkFor(ctx, { clientId, colleagueId: null }, part);

/** The only kind of sign-in link that a colleague may be sent. */
export const colleaguePageLink = (
  ctx: Ctx,
  { id, clientId }: Pick<Colleague, "id" | "clientId">,
  part?: MyPagePart,
) => linkFor(ctx, { clientId, colleagueId: id }, part);
