import { href } from "react-router";
import type { Ctx } from "~/platform/context.server";
import type { MyPagePart } from "./model";
import { issueToken } from "./tokens.server";

/** A new link that signs the client in to the portal. An email that holds it must be `isConfidential`. */
export async function myPageLink(ctx: Ctx, clientId: string, part?: MyPagePart): Promise<string> {
  const token = await issueToken(ctx, clientId, "link");
  return `${ctx.config.publicUrl}${href("/my/link/:token", { token })}${part ? `?to=${part}` : ""}`;
}
