// The one script of a page that is only read. Each part improves something that works without it.
// It listens on the document, so it can run before the page is parsed and beside React.
import { captureAttribution, readAttribution } from "./attribution";

function on<Type extends keyof HTMLElementEventMap>(
  type: Type,
  selector: string,
  respond: (element: HTMLElement, event: HTMLElementEventMap[Type]) => void,
) {
  const listener = (event: Event) => {
    const element = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (element) respond(element, event as HTMLElementEventMap[Type]);
  };
  document.addEventListener(type, listener, { capture: true });
}

const wantsNewTab = (event: MouseEvent) => event.metaKey || event.ctrlKey || event.shiftKey;

captureAttribution();

on("formdata", "form[method=post]", (_form, { formData }) => {
  formData.set("attribution", JSON.stringify(readAttribution()));
});

on("click", "nav[popover] a", (link) => link.closest<HTMLElement>(":popover-open")?.hidePopover());

on("keydown", ".accordion summary", (header, event) => {
  const headers = [...(header.closest(".accordion")?.querySelectorAll("summary") ?? [])];
  const place = headers.indexOf(header);
  const moves: Record<string, number> = {
    ArrowDown: place + 1,
    ArrowUp: place - 1,
    Home: 0,
    End: -1,
  };
  const next = moves[event.key];
  if (next === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  headers.at(next % headers.length)?.focus();
});

on("click", "[data-go-back]", () => (history.length > 1 ? history.back() : location.assign("/")));

on("click", "a[data-dialog]", (link, event) => {
  const dialog = document.getElementById(link.dataset.dialog ?? "");
  if (!(dialog instanceof HTMLDialogElement) || wantsNewTab(event)) return;
  event.preventDefault();
  dialog.showModal();
});

on("click", "a[data-player]", (link, event) => {
  if (wantsNewTab(event)) return;
  event.preventDefault();
  const { player: src, title, host } = link.dataset;
  const player =
    host === "file"
      ? Object.assign(document.createElement("video"), {
          src,
          title,
          controls: true,
          autoplay: true,
        })
      : Object.assign(document.createElement("iframe"), {
          src,
          title,
          allow: "autoplay; fullscreen; picture-in-picture",
          // YouTube refuses to play for a page that does not name its site.
          referrerPolicy: "strict-origin",
        });
  player.className = "player";
  link.replaceWith(player);
  player.focus();
});
