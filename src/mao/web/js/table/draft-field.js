// The field of a draft. A phone's keyboard must not change, finish or repeat what the table hears.

/** @import { Draft } from "../core/draft.js" */
/** @import { Session } from "../net/session.js" */
import { h } from "../ui/dom.js";

const LONGEST_MESSAGE = 300;
/** Safari ends a composition with an Enter that has this code. */
const COMPOSING = 229;
const ECHO_MS = 500;

/** The words that a field showed when it was last drawn, and when it was emptied of them. */
const last = { draft: /** @type {Draft | null} */ (null), words: "", emptiedAt: 0 };

/**
 * A keyboard that was composing a word may put it back into the field that has just been sent.
 * @param {Draft} draft
 * @param {InputEvent} event
 * @param {string} words
 */
function isEcho(draft, event, words) {
  const isFresh = draft === last.draft && performance.now() - last.emptiedAt < ECHO_MS;
  const isComposed = /Composition|Replacement/.test(event.inputType ?? "");
  const echo = words.trim();
  return isFresh && isComposed && !draft.words && echo.length > 1 && last.words.endsWith(echo);
}

/**
 * @param {Session} session
 * @param {Draft} draft
 * @param {Record<string, any>} props
 */
export function draftField(session, draft, props) {
  if (draft === last.draft && !draft.words) last.emptiedAt ||= performance.now();
  /** @param {InputEvent} event */
  const oninput = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (isEcho(draft, event, field.value)) {
      field.value = "";
      return;
    }
    // Words that take the place of a selection of everything are new words.
    if (event.data && event.data === field.value && !event.isComposing) draft.type("");
    draft.type(field.value, session.moment);
    Object.assign(last, { draft, words: field.value.trim(), emptiedAt: 0 });
    session.typing();
    session.changed();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    session.typing();
    const isMeant = !event.repeat && event.keyCode !== COMPOSING;
    if (event.key === "Enter" && !isMeant && !event.isComposing) event.preventDefault();
  };
  return h("input", {
    value: draft.words,
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    oninput,
    onkeydown,
    ...props,
  });
}
