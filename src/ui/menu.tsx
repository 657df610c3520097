import { DropdownMenu } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";

/** `trigger` is a Button or an IconButton. */
export function Menu({ trigger, children }: { trigger: ReactNode; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 overflow-y-auto rounded-md bg-surface p-1 shadow-md"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem(props: ComponentProps<typeof DropdownMenu.Item>) {
  return (
    <DropdownMenu.Item
      className="flex h-control cursor-pointer items-center gap-2 rounded-sm px-2 font-medium -outline-offset-2 data-disabled:cursor-default data-disabled:text-ink-muted data-highlighted:bg-neutral-tint"
      {...props}
    />
  );
}
