import type { Api } from "~/server/router.server";

/** Makes and confirms a recovery key as the owner does. */
export async function givenRecoveryKey(owner: Pick<Api, "backups">) {
  const key = await owner.backups.makeKey();
  const { recipient, replaces } = key;
  await owner.backups.confirmKey({ recipient, replaces, isStored: true });
  return key;
}
