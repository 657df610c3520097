import { Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { lazy, Suspense, useEffect, useState } from "react";
import { overlayClass } from "~/ui/dialog";
import type { NavItem } from "~/ui/portal/navigation";
import { SEARCH_MAX_LENGTH } from "../../model";

const SearchPalette = lazy(() => import("./search-palette"));

const fieldClass =
  "h-12 w-full border-b bg-surface pr-18 pl-11 text-[16px] outline-none placeholder:text-ink-muted";

function Searching({ pages, onClose }: { pages: NavItem[]; onClose: () => void }) {
  const [value, setValue] = useState("");
  const field = {
    value,
    autoFocus: true,
    maxLength: SEARCH_MAX_LENGTH,
    placeholder: "Search clients, VAs, activity",
    className: fieldClass,
  };
  // The user starts typing at once, so a plain field takes the first letters while the rest loads.
  const plainField = <input {...field} onChange={(event) => setValue(event.target.value)} />;
  return (
    <Suspense fallback={plainField}>
      <SearchPalette field={field} onType={setValue} pages={pages} onClose={onClose} />
    </Suspense>
  );
}

export function GlobalSearch({ pages }: { pages: NavItem[] }) {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      if (!isShortcut || event.key.toLowerCase() !== "k") return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger
        aria-keyshortcuts="Control+K Meta+K"
        className="flex h-control items-center justify-center gap-2 rounded-md text-ink-muted transition max-lg:w-control lg:w-80 lg:border lg:bg-surface lg:pr-1.25 lg:pl-2.5 lg:hover:border-line-control"
      >
        <Search />
        <span className="max-lg:sr-only">Search clients, VAs, activity</span>
        <kbd
          aria-hidden
          className="ml-auto rounded-sm bg-neutral-tint px-1.5 font-text text-xs leading-5 font-medium max-lg:hidden"
        >
          {/Mac|iPad/.test(navigator.userAgent) ? "⌘ K" : "Ctrl K"}
        </kbd>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={overlayClass} />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-x-3 top-3 z-40 mx-auto max-w-2xl overflow-hidden rounded-lg bg-surface shadow-lg outline-none md:top-[10vh]"
        >
          <Dialog.Title className="sr-only">Search</Dialog.Title>
          <Search className="absolute top-4 left-4 text-ink-muted" />
          <Searching pages={pages} onClose={() => setOpen(false)} />
          <Dialog.Close className="absolute top-0.5 right-1 h-11 rounded-md px-3 text-sm font-medium text-ink-muted -outline-offset-2 hover:text-ink">
            Close
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
