import { useEffect } from "react";

/** A closing dialog or menu returns focus by itself, and gets this long to do so. */
const GRACE_MS = 100;

function withAncestors(element: HTMLElement | null): HTMLElement[] {
  if (!element || element === document.body) return [];
  return [element, ...withAncestors(element.parentElement)];
}

/** Returns whether the element took the focus. A hidden or disabled one does not. */
function tryToFocus(element: HTMLElement): boolean {
  const needsTabIndex = element.tabIndex < 0 && !element.hasAttribute("tabindex");
  if (needsTabIndex) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const hasFocus = document.activeElement === element;
  if (needsTabIndex) {
    const restore = () => element.removeAttribute("tabindex");
    if (hasFocus) element.addEventListener("focusout", restore, { once: true });
    else restore();
  }
  return hasFocus;
}

/**
 * When the focused control is removed or disabled, the browser drops focus to the body, and a
 * keyboard user loses their place. This moves focus to the nearest container that is still there.
 */
export function useFocusRecovery(): void {
  useEffect(() => {
    let places: HTMLElement[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;

    function remember({ target }: FocusEvent) {
      if (!(target instanceof HTMLElement)) return;
      // Dialogs and menus are outside `main`, and fall back to wherever the user opened them.
      const earlier = target.closest("main") ? [] : places.filter((place) => place.isConnected);
      places = [...new Set([...withAncestors(target), ...earlier])];
    }

    function recover() {
      timer = undefined;
      if (document.activeElement !== document.body) return;
      if (!places.some(tryToFocus)) document.querySelector("main")?.focus({ preventScroll: true });
    }

    const observer = new MutationObserver(() => {
      const [focused] = places;
      const isLost = focused && (!focused.isConnected || focused.matches(":disabled"));
      if (isLost) timer ??= setTimeout(recover, GRACE_MS);
    });
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    document.addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", remember);
      clearTimeout(timer);
    };
  }, []);
}
