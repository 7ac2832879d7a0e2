// Sheets for finding words without typing them: a card's name, or anything that was ever said here.

/** @import { Phrase } from "../core/phrasebook.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { suitSign } from "../cards/suits.js";
import { ranksIn, SUITS } from "../core/cards.js";
import { keyOf, narrowed } from "../core/phrasebook.js";
import { cardWords, OTHER_CARD_WORDS, RANK_WORDS } from "../core/phrases.js";
import { gestureName } from "../core/vocabulary.js";
import { t } from "../text/text.js";
import { button, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { singleTap } from "../ui/taps.js";
import { askInRound } from "./pickers.js";

const MOST_LISTED = 200;

/**
 * @param {Phrase} phrase
 * @param {(phrase: Phrase) => unknown} use
 * @param {Record<string, any>} [props]
 */
export function phraseChip(phrase, use, props) {
  const isGesture = phrase.kind === "gesture";
  return button(
    isGesture ? ".chip.gesture" : ".chip.phrase",
    [isGesture && icon("hand"), h("span", {}, isGesture ? gestureName(phrase.text) : phrase.text)],
    singleTap(() => use(phrase)),
    { key: keyOf(phrase), "aria-description": isGesture ? t.speech.gesture : null, ...props },
  );
}

/**
 * Whether what is picked is said at once, or kept for the next card.
 * @param {Session} session
 */
function whenSaid(session) {
  const { draft } = session;
  /** @type {(label: string, staging: boolean) => Content} */
  const choice = (label, staging) => {
    const choose = () => {
      draft.staging = staging;
      session.changed();
    };
    return button("", label, choose, { "aria-pressed": draft.staging === staging });
  };
  return h(
    "div.when-said",
    {},
    choice(t.speech.atOnce, false),
    choice(t.speech.withNextCard, true),
  );
}

/**
 * A suit is one tap, and a card is its rank and then its suit. It is the same whatever is on the
 * pile or in the hand.
 * @param {Session} session
 * @returns {Promise<Phrase | null>}
 */
export function pickCardWords(session) {
  /** @type {string | null} */
  let chosen = null;
  return askInRound(session, t.speech.sayCard, (answer) => {
    /** @type {(text: string, sign?: Content) => Content} */
    const words = (text, sign) =>
      button("", [sign, h("span", { lang: "en" }, text)], () => answer({ kind: "words", text }));
    const ranks = ranksIn(session.view.procedure.pack).map((rank) => {
      const choose = () => {
        chosen = chosen === rank ? null : rank;
        session.changed();
      };
      const named = { title: RANK_WORDS[rank], "aria-pressed": chosen === rank };
      return button("", t.rankSign(rank), choose, named);
    });
    const others = chosen === null ? OTHER_CARD_WORDS : [RANK_WORDS[chosen]];
    return [
      whenSaid(session),
      h("small.rank-help", {}, t.speech.sayCardHelp),
      h("div.rank-words", { role: "group", "aria-label": t.speech.ranks }, ranks),
      h(
        "div.suit-words",
        {},
        SUITS.map((suit) => words(cardWords(chosen, suit), suitSign(suit))),
      ),
      h(
        "div.row",
        {},
        others.map((text) => words(text)),
      ),
    ];
  });
}

/**
 * @param {Session} session
 * @returns {Promise<Phrase | null>}
 */
export function pickPhrase(session) {
  // As they are now: what is said meanwhile must not move them.
  const all = session.phrasebook.all(session.view);
  let sought = "";
  const field = h("input", {
    type: "search",
    placeholder: t.speech.seek,
    "aria-label": t.speech.seek,
    autocomplete: "off",
    autocapitalize: "none",
    oninput: withValue((text) => {
      sought = text;
      session.changed();
    }),
  });
  return askInRound(session, t.speech.allPhrases, (answer) => {
    const found = narrowed(all, sought);
    return [
      whenSaid(session),
      field,
      h(
        "div.all-phrases",
        {},
        found.slice(0, MOST_LISTED).map((phrase) => phraseChip(phrase, answer)),
        h("small", { role: "status" }, t.speech.notListed(found.length, MOST_LISTED)),
      ),
    ];
  });
}
