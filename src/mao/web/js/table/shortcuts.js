// Keys for the table. No letter is one by itself: words typed beside the field must cost nothing.

/** @import { Session } from "../net/session.js" */
import { openNotebook } from "../notebook/notebook.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { openCommandLine } from "./command-line.js";
import { land } from "./landing.js";

const DOUBLE_PRESS_MS = 300;

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const inRound = (selector) => document.querySelector(`.round-table ${selector}`);

/** @type {{name: keyof typeof t.keys.does, keys: string[], run: (session: Session) => unknown}[]} */
const SHORTCUTS = [
  { name: "commands", keys: ["/"], run: openCommandLine },
  { name: "help", keys: ["?"], run: openHelp },
  { name: "draw", keys: ["Alt", "Shift", "D"], run: () => inRound("button.draw")?.click() },
  { name: "speech", keys: ["Alt", "Shift", "S"], run: () => focusOn(inRound(".speech-bar input")) },
  {
    name: "notebook",
    keys: ["Alt", "Shift", "N"],
    run: (session) => session.view.you !== null && openNotebook(session),
  },
  {
    name: "hand",
    keys: ["Alt", "Shift", "H"],
    run: () => focusOn(inRound('.hand [tabindex="0"]') ?? inRound(".face-down button")),
  },
];

function openHelp() {
  /** @param {string[]} keys */
  const caps = (keys) => keys.map((key) => h("kbd", {}, t.keys.names[key] ?? key));
  const rows = [...SHORTCUTS, /** @type {const} */ ({ name: "leave", keys: ["Esc"] })];
  openSheet(t.keys.title, () =>
    h(
      "div.key-help",
      { tabindex: 0, role: "group", "aria-label": t.keys.title },
      h("h3.kicker", {}, t.keys.shortcuts),
      h(
        "dl",
        {},
        rows.map(({ name, keys }) => [
          h("dt", {}, caps([...keys])),
          h("dd", {}, t.keys.does[name]),
        ]),
      ),
      h("h3.kicker", {}, t.commands.heading),
      h("p.muted", {}, t.commands.about),
      h(
        "dl",
        {},
        t.commands.list.map(([command, what]) => [
          h("dt", {}, h("code", { lang: "en" }, command)),
          h("dd", {}, what),
        ]),
      ),
    ),
  );
}

/**
 * For the menu.
 * @param {Session} session
 */
export function keyboardButtons(session) {
  return [
    button("", [icon("prompt"), t.commands.title], () => openCommandLine(session), { key: "/" }),
    button("", [icon("keyboard"), t.keys.title], openHelp, { key: "?" }),
  ];
}

/** @param {KeyboardEvent} event */
function keysOf({ key, code, altKey, shiftKey, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) return "";
  if (!altKey) return key;
  // On a Mac, Alt makes another character of the letter.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return shiftKey ? `Alt Shift ${letter}` : "";
}

/** @param {Session} session */
export function listenForKeys(session) {
  let movedAt = -DOUBLE_PRESS_MS;
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const { target } = event;
    if (!session.hasView || !(target instanceof Element) || event.isComposing) return;
    // A key that is held or bounces would draw twice, or play the neighbouring card.
    const isMove = event.key === "Enter" && target.matches(".round-table button");
    const isDouble = event.timeStamp - movedAt < DOUBLE_PRESS_MS;
    if (isMove && (event.repeat || isDouble)) event.preventDefault();
    movedAt = isMove ? event.timeStamp : -DOUBLE_PRESS_MS;
    if (document.querySelector("dialog[open]")) return;
    if (target.matches("input, textarea, select")) {
      if (event.key === "Escape" && target.matches(".speech-bar input")) land();
      return;
    }
    const shortcut = SHORTCUTS.find(({ keys }) => keys.join(" ") === keysOf(event));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat) shortcut.run(session);
  };
  document.addEventListener("keydown", pressed, { signal: session.signal });
}
