// The speech field, and what goes with the next card. The same is offered with any card.

/** @import { RoundView } from "#wire" */
/** @import { Extras } from "../core/draft.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { cardTag } from "../cards/playing-card.js";
import { isCommand, looksLikeCommand } from "../core/commands.js";
import { speechMatters } from "../core/phrases.js";
import { nameOf } from "../core/seating.js";
import { gestureName } from "../core/vocabulary.js";
import { t } from "../text/text.js";
import { button, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showToast } from "../ui/toast.js";
import { chips } from "./chips.js";
import { runCommand } from "./command-line.js";
import { draftField } from "./draft-field.js";
import { sayDraft, usePhrase } from "./moves.js";
import { pickExtra, pickGesture } from "./pickers.js";

/** @type {(keyof Extras)[]} */
const EXTRAS = ["suit", "declare", "pick"];

/** @param {Session} session */
async function gestureOrReact(session) {
  const seen = session.moment;
  const choice = await pickGesture(session);
  if (choice && "emoji" in choice) session.act({ type: "react", emoji: choice.emoji });
  else if (choice) usePhrase(session, { kind: "gesture", text: choice.gesture }, seen);
}

/** @param {Session} session */
function submit(session) {
  const { draft } = session;
  if (isCommand(draft.words)) return runCommand(session, draft);
  if (!looksLikeCommand(draft.words) || draft.wasHeldBack) return sayDraft(session);
  draft.holdBack();
  showToast(t.commands.lacksSlash);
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
    button(
      ".chip.token",
      [label, icon("close")],
      () => {
        drop();
        session.changed();
      },
      { "aria-description": t.speech.takeOff },
    );
  /** @param {keyof Extras} kind */
  const offer = (kind) =>
    button(".chip.extra", t.speech.extras[kind], async () => {
      const answer = await pickExtra(session, kind);
      Object.assign(draft.extras, answer);
      session.changed();
    });
  // A guided table asks for these after the tap, where they are needed.
  const offered = draft.staging && view.procedure.referee !== "guided";
  const isLeftOver = draft.isLeftOver(session.moment) && !isCommand(draft.words);
  return h(
    "div.extras",
    {},
    isLeftOver &&
      button(".chip.left-over", [h("span", {}, t.speech.leftOver), icon("close")], () => {
        draft.type("");
        session.changed();
      }),
    draft.gestures.map((name, at) =>
      token([icon("hand"), gestureName(name)], () => draft.gestures.splice(at, 1)),
    ),
    EXTRAS.map((kind) =>
      chosen[kind]
        ? token(chosen[kind], () => Object.assign(draft.extras, { [kind]: null }))
        : offered && offer(kind),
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
  const field = draftField(session, draft, {
    placeholder: draft.staging ? t.speech.stagingPlaceholder : t.speech.placeholder,
    "aria-label": t.speech.label,
    enterkeyhint: "send",
  });
  const label = isCommand(draft.words) ? t.commands.run : t.speech.say;
  const send = h("button.say", { "data-ready": draft.words.trim() !== "" }, label);
  return form(".speech-bar", () => submit(session), before, field, after, send);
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
    "section.speech",
    { "data-staging": draft.staging, "aria-label": t.speech.title },
    extras(session),
    chips(session, round),
    chatBar(
      session,
      matters && button(".with-card", t.speech.withCard, toggle, { "aria-pressed": draft.staging }),
      button(".round", icon("smile"), () => gestureOrReact(session), {
        "aria-label": t.speech.gestureOrReact,
      }),
    ),
  );
}
