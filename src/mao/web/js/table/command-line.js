// A line for typed commands, with what they read out. It stays through every phase until it is shut.

/** @import { Question } from "../net/connection.js" */
/** @import { Session } from "../net/session.js" */
import { readCommand } from "../core/commands.js";
import { Draft } from "../core/draft.js";
import { t } from "../text/text.js";
import { announce } from "../ui/announce.js";
import { button, form, h } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { closeSheet } from "../ui/sheet.js";
import { keepKeyboard } from "../ui/taps.js";
import { hideToast } from "../ui/toast.js";
import { draftField } from "./draft-field.js";
import { land } from "./landing.js";

/** @type {WeakMap<Session, {draft: Draft, isOpen: boolean, lines: string[]}>} */
const states = new WeakMap();

/** @param {Session} session */
function stateOf(session) {
  const state = states.get(session) ?? { draft: new Draft(), isOpen: false, lines: [] };
  states.set(session, state);
  return state;
}

/** @param {Session} session */
export function openCommandLine(session) {
  closeSheet();
  stateOf(session).isOpen = true;
  session.changed();
  focusOn(document.querySelector(".command-line input"));
}

/** @param {Session} session */
function shut(session) {
  Object.assign(stateOf(session), { isOpen: false, lines: [] });
  session.changed();
  land();
}

/**
 * Carry out the command in a draft. If it is refused, the draft gets it back.
 * @param {Session} session
 * @param {Draft} draft
 */
export async function runCommand(session, draft) {
  const state = stateOf(session);
  const command = readCommand(draft.words, session.view, session.now());
  const isMove = "text" in command && command.isMove;
  if (isMove && session.moving) return;
  const seen = draft.seen(session.moment);
  const { words, giveBack } = draft.take("say");
  hideToast();
  if ("lines" in command) {
    closeSheet();
    Object.assign(state, { isOpen: true, lines: command.lines });
    announce(...command.lines);
    return session.changed();
  }
  state.lines = [];
  session.changed();
  /** @type {Question} */
  const question =
    "action" in command
      ? { type: "act", action: command.action }
      : { type: "command", text: command.text, seen };
  if (await (isMove ? session.move(question) : session.tell(question))) return;
  giveBack();
  session.changed();
  // Selected, it can be mended, or simply typed over.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.value === words) field.select();
}

/** @param {Session} session */
export function commandLine(session) {
  const { draft, isOpen, lines } = stateOf(session);
  if (!isOpen) return null;
  const field = draftField(session, draft, {
    placeholder: t.commands.placeholder,
    "aria-label": t.commands.label,
    "aria-describedby": "command-hint",
    enterkeyhint: "go",
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Escape" && !event.isComposing) shut(session);
  };
  return h(
    "section.command-line",
    { "aria-label": t.commands.title, onkeydown, onmousedown: keepKeyboard },
    lines.length > 0 &&
      h(
        "ul.read-out",
        { key: lines[0], tabindex: 0, "aria-label": t.commands.answer },
        lines.map((words) => h("li", {}, words)),
      ),
    form(
      ".link",
      () => draft.words.trim() && runCommand(session, draft),
      field,
      h("button", {}, t.commands.run),
      button(".round", icon("close"), () => shut(session), { "aria-label": t.commands.shut }),
    ),
    h("p", { id: "command-hint", hidden: true }, t.commands.hint),
  );
}
