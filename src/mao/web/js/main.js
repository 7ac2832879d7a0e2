// The address is the front page, or the front page and "#" and a table's id or a puzzle.

import { tableIn } from "./core/codes.js";
import { puzzleIn } from "./core/puzzles.js";
import { preferenceChanges } from "./net/preferences.js";
import { puzzleDoor } from "./puzzle/starting.js";
import { frontPage } from "./screens/front-page.js";
import { tableScreen } from "./screens/table-screen.js";
import { t } from "./text/text.js";
import { patch } from "./ui/dom.js";
import { closeSheet, refreshSheet } from "./ui/sheet.js";
import { hideToast } from "./ui/toast.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

function route() {
  // The table is named one way only, as this browser keeps its seat under that name.
  const table = tableIn(location.hash) || location.hash.slice(1);
  closeSheet();
  hideToast();
  document.title = t.appName;
  const code = puzzleIn(location.hash);
  if (code) patch(app, puzzleDoor({ code }, { key: code }));
  else patch(app, table ? tableScreen({ table }, { key: table }) : frontPage({}));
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
preferenceChanges.addEventListener("change", refreshSheet);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);
tintBrowser();
route();
