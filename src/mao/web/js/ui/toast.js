// A short message that needs no answer, such as the reason for a refusal.

const TOAST_MS = 5000;

const toast = document.body.appendChild(document.createElement("div"));
toast.className = "toast";
toast.setAttribute("role", "alert");
// As a popover it shows above an open sheet.
toast.setAttribute("popover", "manual");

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
