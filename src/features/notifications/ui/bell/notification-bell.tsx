import { useMutation, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Bell, Check } from "lucide-react";
import { Popover } from "radix-ui";
import { Link } from "react-router";
import { toast } from "sonner";
import { type api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { IconButton } from "~/ui/button";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { EmptyState, Loaded } from "~/ui/states";
import { NotificationIcon } from "./notification-icon";

const onError = (error: unknown) => toast.error(errorMessage(error));

type Notification = Output<typeof api.notifications.list>["items"][number];

function NotificationRow({ item, onRead }: { item: Notification; onRead: () => void }) {
  const isUnread = item.readAt === null;
  return (
    <li className={clsx("flex items-start border-t pr-2", isUnread && "bg-accent-tint/50")}>
      <Popover.Close asChild>
        <Link
          to={item.link}
          onClick={isUnread ? onRead : undefined}
          className="flex min-w-0 flex-1 gap-3 py-3 pr-1 pl-4 -outline-offset-2"
        >
          <NotificationIcon
            type={item.type}
            className={clsx("mt-0.5", isUnread ? "text-accent" : "text-ink-muted")}
          />
          <span className="grid min-w-0 gap-0.5 wrap-anywhere">
            <span className={isUnread ? "font-semibold" : "font-medium"}>{item.title}</span>
            <span className="text-sm text-ink-soft">{item.message}</span>
            <LocalDateTime at={item.createdAt} className="text-xs text-ink-muted" />
          </span>
        </Link>
      </Popover.Close>
      {isUnread && (
        <IconButton label={`Mark as read: ${item.title}`} className="mt-1.5" onClick={onRead}>
          <Check />
        </IconButton>
      )}
    </li>
  );
}

export function NotificationBell() {
  const query = useQuery(orpc.notifications.list.queryOptions());
  const markRead = useMutation(orpc.notifications.markRead.mutationOptions({ onError }));
  const markAllRead = useMutation(orpc.notifications.markAllRead.mutationOptions({ onError }));
  const unread = query.data?.unread ?? 0;

  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton label={unread > 0 ? `Notifications, ${unread} unread` : "Notifications"}>
          <Bell />
          {unread > 0 && (
            <span className="absolute top-[calc(50%-16px)] left-[calc(50%+1px)] min-w-4 rounded-full bg-accent px-1 text-[11px] leading-4 font-bold text-on-accent">
              {unread > 9 ? "9+" : unread}
            </span>
          )}
        </IconButton>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Notifications"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          className="z-30 flex h-100 w-[min(24rem,100vw-1rem)] flex-col overflow-hidden rounded-lg bg-surface shadow-lg outline-none"
        >
          <div className="flex h-12 flex-none items-center gap-2 px-4">
            <h2 className="text-md font-semibold">Notifications</h2>
            {unread > 0 && (
              <button
                type="button"
                className="link ml-auto h-full flex-none -outline-offset-2"
                onClick={() => markAllRead.mutate(undefined)}
              >
                Mark all as read
              </button>
            )}
          </div>
          <Loaded query={query} what="your notifications">
            {({ items }) =>
              items.length === 0 ? (
                <EmptyState title="No notifications yet" hint="New notifications appear here." />
              ) : (
                <ul className="overflow-y-auto">
                  {items.map((item) => (
                    <NotificationRow
                      key={item.id}
                      item={item}
                      onRead={() => markRead.mutate({ id: item.id })}
                    />
                  ))}
                </ul>
              )
            }
          </Loaded>
          <small className="mt-auto flex-none border-t px-4 py-1.5">
            Times are in {viewerZoneName()}.
          </small>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
