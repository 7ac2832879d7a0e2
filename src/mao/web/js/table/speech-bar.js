// Speaking. A chip is said at once, which is the usual case: play, then speak within the grace.
// "With card" holds chips back for the next card instead, and offers the same extras with any card.

/** @import { RoundView } from "#wire" */
/** @import { Extras } from "../core/draft.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { cardTag } from "../cards/playing-card.js";
import { joinWords } from "../core/draft.js";
import {
  distinct,
  gesturesAtHand,
  POINT_OF_ORDER,
  phrasesAtHand,
  STANDARD_GESTURES,
  speechMatters,
} from "../core/phrases.js";
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, form, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say, sayDraft } from "./moves.js";
import { pickExtra, pickGesture } from "./pickers.js";

const LONGEST_MESSAGE = 300;
/** @type {(keyof Extras)[]} */
const EXTRAS = ["suit", "declare", "pick"];

/**
 * @param {Session} session
 * @param {string} words
 */
function usePhrase(session, words) {
  const { draft } = session;
  if (!draft.staging) return say(session, words);
  draft.type(joinWords(draft.words.trim(), words), session.moment);
  session.changed();
}

/**
 * @param {Session} session
 * @param {string} name
 */
function useGesture(session, name) {
  if (!session.draft.staging) return session.act({ type: "gesture", name });
  session.draft.gestures.push(name);
  session.changed();
}

/** @param {Session} session */
async function gestureOrReact(session) {
  const choice = await pickGesture(session);
  if (choice && "emoji" in choice) session.act({ type: "react", emoji: choice.emoji });
  else if (choice) useGesture(session, choice.gesture);
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
function chips(session, round) {
  const { view, history, draft } = session;
  const disabled = draft.staging || round.point_of_order !== null;
  const standard = view.procedure.referee === "guided" ? [] : STANDARD_GESTURES.slice(0, 1);
  const phrases = phrasesAtHand(view, history);
  const gestures = distinct([...standard, ...gesturesAtHand(view, history)]);
  return h(
    "div.chips",
    { role: "group", "aria-label": t.speech.chips },
    view.procedure.point_of_order !== "none" &&
      button(".chip.order", t.order.call, () => say(session, POINT_OF_ORDER), { disabled }),
    gestures.map((name) =>
      button(".chip.gesture", [icon("hand"), name], () => useGesture(session, name), { key: name }),
    ),
    phrases.map((words) =>
      button(".chip.phrase", words, () => usePhrase(session, words), { key: words }),
    ),
    phrases.length < 2 && h("small", {}, t.speech.chipsHelp),
  );
}

/**
 * The suit, card and player that go with the next card: each a button to choose it, or to drop it.
 * @param {Session} session
 */
function extras(session) {
  const { draft, view } = session;
  const { suit, declare, pick } = draft.extras;
  const chosen = {
    suit: suit && t.speech.suitChosen(t.suits[suit]),
    declare: declare && [t.round.as, cardTag(declare)],
    pick: pick !== null && t.speech.playerChosen(nameOf(view, pick)),
  };
  /**
   * @param {Content} label
   * @param {() => unknown} drop
   */
  const token = (label, drop) =>
    button(".chip.token", [label, icon("close")], () => {
      drop();
      session.changed();
    });
  /** @param {keyof Extras} kind */
  const offer = (kind) =>
    button(".chip.extra", t.speech.extras[kind], async () => {
      const answer = await pickExtra(session, kind);
      Object.assign(draft.extras, answer);
      session.changed();
    });
  // A guided table asks for these after the tap, where they are needed.
  const offered = draft.staging && view.procedure.referee !== "guided";
  return h(
    "div.extras",
    {},
    EXTRAS.map((kind) =>
      chosen[kind]
        ? token(chosen[kind], () => Object.assign(draft.extras, { [kind]: null }))
        : offered && offer(kind),
    ),
    draft.gestures.map((name, at) =>
      token([icon("hand"), name], () => draft.gestures.splice(at, 1)),
    ),
  );
}

/**
 * The field and its Say button, with any controls that go before and after the field.
 * @param {Session} session
 * @param {Content} [before]
 * @param {Content} [after]
 */
export function chatBar(session, before, after) {
  const { draft } = session;
  const field = h("input", {
    value: draft.words,
    maxlength: LONGEST_MESSAGE,
    placeholder: draft.staging ? t.speech.stagingPlaceholder : t.speech.placeholder,
    "aria-label": t.speech.label,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "send",
    oninput: withValue((words) => {
      draft.type(words, session.moment);
      session.changed();
    }),
  });
  const send = h("button.say", { "data-ready": draft.words.trim() !== "" }, t.speech.say);
  return form(".speech-bar", () => sayDraft(session), before, field, after, send);
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function speechBar(session, round) {
  const { draft, view } = session;
  const matters = speechMatters(view);
  const toggle = () => {
    draft.staging = !draft.staging;
    session.changed();
  };
  return h(
    "div.speech",
    { "data-staging": draft.staging },
    extras(session),
    (matters || view.procedure.point_of_order !== "none") && chips(session, round),
    chatBar(
      session,
      matters && button(".with-card", t.speech.withCard, toggle, { "aria-pressed": draft.staging }),
      button(".round", icon("smile"), () => gestureOrReact(session), {
        "aria-label": t.speech.gestureOrReact,
      }),
    ),
  );
}
