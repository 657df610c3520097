/** A ref for a panel that loads after the browser has looked for the address's anchor. */
export function showIfLinked(panel: HTMLElement | null): void {
  if (panel && location.hash === `#${panel.id}`) panel.scrollIntoView({ block: "center" });
}
