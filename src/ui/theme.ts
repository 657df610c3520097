export type Theme = "light" | "dark";

const STORAGE_KEY = "alongside.theme";

/** Runs in the head, so that a dark portal never flashes light. */
export const themeScript = `try{document.documentElement.dataset.theme=localStorage.getItem("${STORAGE_KEY}")||(matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light")}catch{}`;

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === "dark" ? "dark" : "light";
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(STORAGE_KEY, theme);
}
