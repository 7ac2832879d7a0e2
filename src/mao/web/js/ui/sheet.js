// One modal sheet at a time: it rises from the bottom of a phone, and is centred on a desktop.

/** @import { Content } from "./dom.js" */
import { t } from "../text/text.js";
import { button, h, patch } from "./dom.js";
import { icon } from "./icons.js";

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.className = "sheet";
dialog.setAttribute("aria-labelledby", "sheet-title");

/** @type {{title: string, body: () => Content, dismissed?: () => void} | null} */
let shown = null;

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) closeSheet();
});
// This event comes late, when the next sheet may be open already.
dialog.addEventListener("close", () => {
  if (!dialog.open) closeSheet();
});

/**
 * @param {string} title
 * @param {() => Content} body drawn again whenever the table changes; null closes the sheet
 * @param {() => void} [dismissed]
 */
export function openSheet(title, body, dismissed) {
  closeSheet();
  shown = { title, body, dismissed };
  refreshSheet();
  if (shown) dialog.showModal();
}

export function closeSheet() {
  const closing = shown;
  shown = null;
  dialog.close();
  patch(dialog, null);
  closing?.dismissed?.();
}

export function refreshSheet() {
  if (!shown) return;
  const body = shown.body();
  if (body === null) return closeSheet();
  patch(dialog, [
    h(
      "header",
      { role: "none" },
      h("h2", { id: "sheet-title" }, shown.title),
      button(".round", icon("close"), closeSheet, { "aria-label": t.close }),
    ),
    // A long one that holds no control could otherwise not be scrolled from the keyboard.
    h("div.sheet-body", { tabindex: 0 }, body),
  ]);
}

/**
 * Ask something in a sheet. The answer is null if it is dismissed.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T) => void) => Content} body
 * @returns {Promise<T | null>}
 */
export function askInSheet(title, body) {
  return new Promise((resolve) => {
    /** @param {T} value */
    const answer = (value) => {
      resolve(value);
      closeSheet();
    };
    openSheet(
      title,
      () => body(answer),
      () => resolve(null),
    );
  });
}

/**
 * @param {{title: string, text: string, yes: string}} question
 * @returns {Promise<boolean | null>}
 */
export function confirmInSheet({ title, text, yes }) {
  return askInSheet(title, (answer) => [
    h("p", {}, text),
    h(
      "div.row",
      {},
      button("", t.cancel, () => answer(false)),
      button(".danger", yes, () => answer(true)),
    ),
  ]);
}
