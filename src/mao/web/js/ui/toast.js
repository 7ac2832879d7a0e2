// Short messages that need no answer: refusals for everybody, and news for screen readers.

const TOAST_MS = 5000;
const LINES_KEPT = 20;

const toast = document.body.appendChild(document.createElement("div"));
toast.className = "toast";
toast.setAttribute("role", "alert");
// As a popover it shows above an open sheet.
toast.setAttribute("popover", "manual");

const news = document.body.appendChild(document.createElement("div"));
news.className = "unseen";
news.setAttribute("aria-live", "polite");

let timer = 0;

/** @param {string} text */
export function showToast(text) {
  hideToast();
  toast.showPopover?.();
  toast.textContent = text;
  timer = window.setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  clearTimeout(timer);
  if (toast.textContent) toast.hidePopover?.();
  toast.textContent = "";
}

/** @param {string} text */
export function announce(text) {
  news.appendChild(document.createElement("p")).textContent = text;
  if (news.childElementCount > LINES_KEPT) news.firstElementChild?.remove();
}
