import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { api, errorMessage } from "~/platform/api/client";
import { formatCalendarDate } from "~/platform/time/format";
import { LocalDateTime } from "~/ui/local-time";
import { linkHost } from "../../model";
import type { ToolGrant } from "../../schemas";

export function useSetRevoked({ id }: ToolGrant) {
  return useMutation({
    mutationFn: (isRevoked: boolean) => api.toolAccess.setRevoked({ id, isRevoked }),
    onError: (error) => void toast.error(errorMessage(error)),
  });
}

function Tick({ grant }: { grant: ToolGrant }) {
  const setRevoked = useSetRevoked(grant);
  const isRevoked = setRevoked.isPending ? setRevoked.variables : grant.revokedAt !== null;
  return (
    <label className="-ml-3 grid size-control flex-none cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={`${grant.tool} revoked for ${grant.assistantName}`}
        className="size-4.5 accent-ink"
        checked={isRevoked}
        onChange={() => setRevoked.mutate(!isRevoked)}
      />
    </label>
  );
}

type GrantRowProps = { grant: ToolGrant; hasTick?: boolean; children?: ReactNode };

export function GrantRow({ grant, hasTick, children }: GrantRowProps) {
  const { tool, itemUrl, assistantName, sinceOn, revokedAt, revokedByName } = grant;
  return (
    <li className="flex items-start gap-1 border-t py-1.5 pr-2 pl-4">
      {hasTick && <Tick grant={grant} />}
      <div className="grid min-w-0 flex-1 gap-0.5 py-1.5 wrap-anywhere max-md:pt-3">
        <b className={clsx(revokedAt && "text-ink-muted line-through")}>{tool}</b>
        <small className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <span>
            {assistantName}, since {formatCalendarDate(sinceOn)}
          </span>
          {itemUrl && (
            <a
              href={itemUrl}
              target="_blank"
              rel="noreferrer"
              className="underline underline-offset-3"
            >
              Open in {linkHost(itemUrl)}
            </a>
          )}
          {revokedAt && (
            <span>
              Revoked by {revokedByName}, <LocalDateTime at={revokedAt} />
            </span>
          )}
        </small>
      </div>
      {children}
    </li>
  );
}
