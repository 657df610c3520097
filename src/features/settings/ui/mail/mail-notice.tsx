import { useQuery } from "@tanstack/react-query";
import { href, Link, useMatch } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { MINUTE_MS } from "~/platform/time/durations";
import { Notice } from "~/ui/notice";

const MAIL_SETTINGS = href("/admin/settings/mail");

/** Warns the admin, on every page, when email is not being sent. */
export function MailNotice({ mayConnect }: { mayConnect: boolean }) {
  const isOnEmailSettings = useMatch(MAIL_SETTINGS) !== null;
  const linkTo = (label: string) =>
    mayConnect
      ? !isOnEmailSettings && <Link to={MAIL_SETTINGS}>{label}</Link>
      : "Tell an admin with full access.";
  const { data: health } = useQuery(
    orpc.settings.getMailHealth.queryOptions({ refetchInterval: MINUTE_MS }),
  );
  if (!health || (health.isConnected && !health.isHeld && health.troubled === 0)) return null;

  const waiting = `${countOf(health.waiting, "email is", "emails are")} waiting`;
  if (health.isConnected && health.isHeld) {
    return (
      <Notice tone="warning">
        Email is on hold: {waiting}. {linkTo("See why")}
      </Notice>
    );
  }
  if (health.isConnected) {
    return (
      <Notice tone="warning">
        {countOf(health.troubled, "email")} could not be sent. {linkTo("See why")}
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      Email is not being sent
      {health.waiting > 0 && `: ${waiting}`}. {linkTo("Connect your email server")}
    </Notice>
  );
}
