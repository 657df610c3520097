import { TOTP } from "otpauth";
import type { Api } from "../server/router.server";

/** What an authenticator app with that key shows at that time. */
export function appCode(key: string, at: Date): string {
  return new TOTP({ secret: key }).generate({ timestamp: at.getTime() });
}

/** Gives whoever `api` acts for an authenticator app. Its code for `at` is then spent. */
export async function enrollApp(api: Api, password: string, at: Date) {
  const key = (await api.accounts.twoStep.begin({ type: "totp", password }))?.key ?? "";
  const { backupCodes } = await api.accounts.twoStep.confirm({
    type: "totp",
    code: appCode(key, at),
  });
  return { key, backupCodes };
}
