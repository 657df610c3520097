import { type AccessLevel, holderOf } from "~/features/accounts/access-levels";
import {
  findAccountId,
  hasAdmin,
  lockPosition,
  refuseCommonPassword,
  resetSecondStep,
  revokeFirstAdminLinks,
  saveAccount,
  spendFirstAdminLink,
} from "~/features/accounts/index.server";
import type { NewAccount } from "~/features/accounts/schemas";
import { claimFirstHost } from "~/features/booking/index.server";
import { getAgency, updateAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { changeAccessLevel } from "./change-position.server";

/**
 * The first admin also becomes the host, and the agency's contact unless it has one. An existing
 * account loses its second step, because this is the way back in.
 */
export function createAdmin(ctx: Ctx, account: NewAccount, accessLevel: AccessLevel = "full") {
  return inTransaction(ctx, async (ctx) => {
    await revokeFirstAdminLinks(ctx);
    const isFirst = !(await hasAdmin(ctx));
    if (isFirst && !may(holderOf({ role: "admin", accessLevel }), "administration")) {
      throw new DomainError("CONFLICT", "The first admin must have full access.");
    }
    const userId = await findAccountId(ctx, account.email);
    if (userId && may(holderOf(await lockPosition(ctx, userId)), "office")) {
      await changeAccessLevel(ctx, userId, accessLevel);
    }
    const saved = await saveAccount(ctx, { ...account, role: "admin", accessLevel });
    if (!saved.isNew) await resetSecondStep(ctx, saved.userId);
    if (isFirst) {
      await claimFirstHost(ctx, saved.userId);
      const { contactEmail } = await getAgency(ctx);
      if (!contactEmail) await updateAgency(ctx, { contactEmail: account.email });
    }
    return saved;
  });
}

type FirstAdmin = NewAccount & { token: string; timeZone: string };

export function createFirstAdmin(ctx: Ctx, { token, timeZone, ...account }: FirstAdmin) {
  return inTransaction(ctx, async (ctx) => {
    await spendFirstAdminLink(ctx, token);
    await refuseCommonPassword(ctx, account.password, "password");
    await createAdmin(ctx, account);
    await updateAgency(ctx, { timeZone });
  });
}
