import { load, save } from "./storage.ts";

const root = document.documentElement;

export function applyTheme(): void {
  const theme = load("theme", (fields) => fields?.theme);
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
}

export function toggleTheme(): void {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  save("theme", { theme: root.dataset.theme });
}
