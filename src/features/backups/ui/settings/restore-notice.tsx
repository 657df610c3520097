import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { orpc } from "~/platform/api/queries";

// Every admin page would otherwise load the form library for a notice that is seldom shown.
const PausedNotice = lazy(async () => ({
  default: (await import("./paused-notice")).PausedNotice,
}));

/** Tells every admin, on every page, that a restore is holding email and billing. */
export function RestoreNotice({ mayResume }: { mayResume: boolean }) {
  const { data: pause } = useQuery(orpc.backups.getPause.queryOptions());
  return <Suspense>{pause && <PausedNotice pause={pause} mayResume={mayResume} />}</Suspense>;
}
