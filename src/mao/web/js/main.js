// The address is the front page, or the front page and "#" and a table's id.

import { preferenceChanges } from "./net/preferences.js";
import { frontPage } from "./screens/front-page.js";
import { tableScreen } from "./screens/table-screen.js";
import { t } from "./text/text.js";
import { patch } from "./ui/dom.js";
import { closeSheet } from "./ui/sheet.js";
import { hideToast } from "./ui/toast.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

function route() {
  const table = location.hash.slice(1);
  closeSheet();
  hideToast();
  document.title = t.appName;
  patch(app, table ? tableScreen({ table }, { key: table }) : frontPage({}));
}

/** Safari lays its keyboard over the page without resizing it, so the page resizes itself. */
function fitAboveKeyboard() {
  const seen = window.visualViewport;
  if (!seen || Math.abs(seen.scale - 1) > 0.01) return;
  document.documentElement.style.setProperty("--seen-height", `${seen.height}px`);
  document.documentElement.style.setProperty("--seen-top", `${seen.offsetTop}px`);
}

/** The browser's own bars take the page's colour, in either theme. */
function tintBrowser() {
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

document.documentElement.lang = t.language;
window.addEventListener("hashchange", route);
window.visualViewport?.addEventListener("resize", fitAboveKeyboard);
window.visualViewport?.addEventListener("scroll", fitAboveKeyboard);
preferenceChanges.addEventListener("change", tintBrowser);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
tintBrowser();
route();
