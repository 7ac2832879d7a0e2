// News for screen readers. A modal dialog silences all that is outside it, so the live region
// moves into whichever is on top.

import { lodge } from "./dom.js";

/** A region that has only just appeared is not listened to yet. */
const ARRIVAL_MS = 200;
const LINES_KEPT = 20;
const ALERT = '[role="alert"], [role="status"]';

const region = document.createElement("div");
region.className = "unseen news";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** @type {HTMLDialogElement[]} In the order in which they were opened. */
let dialogs = [];
/** @type {string[]} */
const waiting = [];
let arriving = 0;
let toldAt = 0;

function flush() {
  if (arriving || waiting.length === 0) return;
  // One paragraph for all that came together, as some readers skip to the last of several changes.
  region.appendChild(document.createElement("p")).textContent = waiting.splice(0).join(" ");
  toldAt = performance.now();
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

function follow() {
  dialogs = [...new Set([...dialogs, ...document.querySelectorAll("dialog")])];
  dialogs = dialogs.filter((dialog) => dialog.open && dialog.isConnected);
  const home = dialogs.at(-1) ?? document.body;
  if (region.parentElement === home) return;
  // What was put there a moment ago has not been read yet.
  const unread = performance.now() - toldAt < ARRIVAL_MS && region.lastChild?.textContent;
  if (unread) waiting.unshift(unread);
  region.replaceChildren();
  lodge(home, region);
  clearTimeout(arriving);
  arriving = window.setTimeout(() => {
    arriving = 0;
    flush();
  }, ARRIVAL_MS);
}

/** @type {(node: Node) => string} */
const wordsIn = (node) => node.nodeValue ?? [...node.childNodes].map(wordsIn).join(" ").trim();

/**
 * Repeat the alerts that have come up behind the dialog, such as a refusal or a lost connection.
 * @param {MutationRecord[]} changes
 */
function relay(changes) {
  const top = dialogs.at(-1);
  if (!top?.open) return;
  const alerts = changes.flatMap(({ target, addedNodes }) => {
    if (addedNodes.length === 0 || !(target instanceof Element) || top.contains(target)) return [];
    const added = [...addedNodes].filter((node) => node instanceof Element);
    const within = added.flatMap((one) => [one, ...one.querySelectorAll(ALERT)]);
    return [target, ...within].filter((one) => one.matches(ALERT) && !top.contains(one));
  });
  announce(...[...new Set(alerts)].map(wordsIn).filter(Boolean));
}

new MutationObserver(relay).observe(document.body, { subtree: true, childList: true });
new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** @param {string[]} sentences */
export function announce(...sentences) {
  waiting.push(...sentences);
  // Later, in case what is being told also opens or closes a sheet.
  queueMicrotask(() => {
    follow();
    flush();
  });
}
