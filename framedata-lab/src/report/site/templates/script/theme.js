"use strict";
// This runs before the page is drawn. A browser may refuse storage, and then the choice lasts until a reload.

const THEME = "framedata-theme";

try {
  document.documentElement.className = localStorage.getItem(THEME) ?? "";
} catch {}

addEventListener("DOMContentLoaded", () => {
  const [root, button] = [document.documentElement, document.querySelector(".theme")];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.className ? root.className === "dark" : system.matches);
  const press = () => button.setAttribute("aria-pressed", isDark());
  system.onchange = press;
  press();
  button.onclick = () => {
    root.className = isDark() ? "light" : "dark";
    press();
    try {
      localStorage.setItem(THEME, root.className);
    } catch {}
  };
});
