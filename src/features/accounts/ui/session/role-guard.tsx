import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { orpc } from "~/platform/api/queries";
import { QueryProvider } from "~/platform/api/query-provider";
import type { Role } from "~/platform/context.server";
import { keepDraftsOf } from "~/ui/drafts";
import type { SignInReason } from "../../model";
import { AUTH_CHANNEL, leavePortal, pendingSignOut } from "./auth-requests";
import { looksIdle, watchForIdleness } from "./idle-watch";
import { type Me, MeContext } from "./session";

type RoleGuardProps = { role: Role; children: ReactNode };

function Session({ me, children }: { me: Me; children: ReactNode }) {
  const access = [me.userId, ...me.permissions].join();
  const [firstAccess] = useState(access);
  // Someone else has signed in from another tab, or the access level has changed. Either way the
  // page holds records that may no longer be this person's to see.
  const isStale = access !== firstAccess;
  useEffect(() => watchForIdleness(), []);
  useEffect(() => {
    if (isStale) location.reload();
  }, [isStale]);
  return isStale ? null : <MeContext value={me}>{children}</MeContext>;
}

function RoleCheck({ role, children }: RoleGuardProps) {
  const {
    data: me,
    isLoadingError,
    refetch,
  } = useQuery({
    queryKey: orpc.accounts.me.queryKey(),
    queryFn: async (asked) => {
      const person = await orpc.accounts.me.queryOptions().queryFn(asked);
      keepDraftsOf(person.userId);
      return person;
    },
  });
  const isDenied = me !== undefined && me.role !== role;

  useEffect(() => {
    if (isDenied) leavePortal("denied");
    if (isLoadingError) leavePortal("unchecked");
  }, [isDenied, isLoadingError]);

  useEffect(() => {
    const channel = new BroadcastChannel(AUTH_CHANNEL);
    channel.onmessage = ({ data: reason }: MessageEvent<SignInReason | null>) =>
      reason ? leavePortal(reason) : void refetch();
    return () => channel.close();
  }, [refetch]);

  if (me && !isDenied) return <Session me={me}>{children}</Session>;
  return (
    <main aria-busy className="grid min-h-dvh place-items-center text-ink-muted">
      <title>Loading...</title>
      <p role="status">Loading...</p>
    </main>
  );
}

function onSignedOut() {
  leavePortal(pendingSignOut() ?? (looksIdle() ? "idle" : undefined));
}

/** Shows its content only to someone with the role. The server checks each request besides. */
export function RoleGuard(props: RoleGuardProps) {
  return (
    <QueryProvider onSignedOut={onSignedOut}>
      <RoleCheck {...props} />
    </QueryProvider>
  );
}
