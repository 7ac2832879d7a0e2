// Phrases and gestures one tap away. A chip is said at once, which is the usual case: play, then
// speak within the grace. "With card" holds chips back for the next card instead.

/** @import { RoundView } from "#wire" */
/** @import { Phrase } from "../core/phrasebook.js" */
/** @import { Session } from "../net/session.js" */
import { suitSign } from "../cards/suits.js";
import { narrowed } from "../core/phrasebook.js";
import { POINT_OF_ORDER, speechMatters } from "../core/phrases.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { singleTap } from "../ui/taps.js";
import { say, usePhrase } from "./moves.js";
import { phraseChip, pickCardWords, pickPhrase } from "./word-pickers.js";

/** The rest are in the sheet, or a few letters away. */
const MOST_CHIPS = 60;

/**
 * @param {Session} session
 * @param {typeof pickPhrase} pick
 */
async function pickAndUse(session, pick) {
  const seen = session.moment;
  const phrase = await pick(session);
  if (phrase) usePhrase(session, phrase, seen);
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function chips(session, round) {
  const { view, phrasebook, draft, settling } = session;
  const matters = speechMatters(view);
  const hasOrder = view.procedure.point_of_order !== "none";
  if (!matters && !hasOrder) return null;
  const found = draft.sought ? narrowed(phrasebook.all(view), draft.sought) : [];
  const isNarrowed = found.length > 0;
  const shown = (isNarrowed ? found : phrasebook.chips(view)).slice(0, MOST_CHIPS);
  const hasWords = shown.some(({ kind }) => kind === "words");

  /** @param {Phrase} phrase */
  const tap = (phrase) => {
    if (settling) return;
    if (isNarrowed) draft.dropSought();
    // After other typed words, it only finishes the message.
    if (isNarrowed && draft.words && phrase.kind === "words") {
      draft.stage(phrase.text, session.moment);
      session.changed();
    } else usePhrase(session, phrase, session.moment);
  };
  // Where all the rules are open and none was added, nothing is likely to ask for a card's name.
  const namesCards = view.procedure.referee !== "guided" || view.rules.length > 0;
  const cannotStop = settling || round.point_of_order !== null;
  const stop = singleTap(() => cannotStop || say(session, POINT_OF_ORDER));
  return h(
    "div.quick",
    { "data-settling": settling, "data-narrowed": isNarrowed },
    h(
      "div.chips",
      { role: "group", "aria-label": t.speech.chips },
      hasOrder && button(".chip.order", t.order.call, stop, { "aria-disabled": cannotStop }),
      shown.map((phrase) => phraseChip(phrase, tap, { "aria-disabled": settling })),
      !isNarrowed && shown.length < 3 && !hasWords && h("small", {}, t.speech.chipsHelp),
    ),
    h(
      "div.quick-tools",
      {},
      namesCards &&
        button(".name-card", ["“", suitSign("S"), "”"], () => pickAndUse(session, pickCardWords), {
          "aria-label": t.speech.sayCard,
          title: t.speech.sayCard,
        }),
      button("", icon("search"), () => pickAndUse(session, pickPhrase), {
        "aria-label": t.speech.allPhrases,
        title: t.speech.allPhrases,
      }),
    ),
  );
}
