const SHOWN_MS = 5000;

/**
 * A place for one passing message at a time. As a popover it shows above an open sheet.
 * @param {Record<string, string>} attributes
 */
export function flash(attributes) {
  const element = document.body.appendChild(document.createElement("div"));
  for (const pair of Object.entries({ ...attributes, popover: "manual" })) {
    element.setAttribute(...pair);
  }
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    if (element.textContent) element.hidePopover?.();
    element.textContent = "";
  }

  /** @param {string} text */
  function show(text) {
    hide();
    element.showPopover?.();
    element.textContent = text;
    timer = window.setTimeout(hide, SHOWN_MS);
  }

  return { show, hide };
}
