// Choosing a suit, a card, a player or a gesture. What goes with a card is offered alike for all.

/** @import { React, View } from "#wire" */
/** @import { Extras } from "../core/draft.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { cardTag } from "../cards/playing-card.js";
import { suitSign } from "../cards/suits.js";
import { ranksIn, SUITS } from "../core/cards.js";
import { giftsOwed } from "../core/seating.js";
import { gestureName } from "../core/vocabulary.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, form, h, withValue } from "../ui/dom.js";
import { askInSheet } from "../ui/sheet.js";

/** @type {React["emoji"][]} */
const EMOJI = ["👍", "😂", "😮", "🤔", "😭", "👏"];
const LONGEST_GESTURE = 40;
const STILL_CHOOSING_MS = 500;

/**
 * Ask something in a sheet that closes with the round. Choosing counts as typing, for which the
 * table gives a few more seconds.
 * @template T
 * @param {Session} session
 * @param {string} title
 * @param {(answer: (value: T) => void) => Content} body
 * @returns {Promise<T | null>}
 */
export function askInRound(session, title, body) {
  session.typing();
  const timer = setInterval(() => session.typing(), STILL_CHOOSING_MS);
  /** @type {Promise<T | null>} */
  const asked = askInSheet(title, (answer) =>
    session.view.phase === "round" ? body(answer) : null,
  );
  return asked.finally(() => clearInterval(timer));
}

/**
 * @param {View} view
 * @param {(seat: number) => void} choose
 * @param {number[]} seats
 */
export function playerButtons(view, choose, seats = view.round?.order ?? []) {
  const buttons = seats.map((seat) => {
    const player = view.seats[seat];
    return button("", [avatar(player), h("span", {}, player.name)], () => choose(seat));
  });
  return h("div.player-picker", {}, buttons);
}

/** @type {Record<keyof Extras, (view: View, answer: (extra: Partial<Extras>) => void) => Content>} */
const PICKERS = {
  suit: (_, answer) =>
    h(
      "div.suit-picker",
      {},
      SUITS.map((suit) => button("", [suitSign(suit), t.suits[suit]], () => answer({ suit }))),
    ),
  declare: (view, answer) => {
    const cards = ranksIn(view.procedure.pack).flatMap((rank) => SUITS.map((suit) => rank + suit));
    const buttons = cards.map((card) => button("", cardTag(card), () => answer({ declare: card })));
    return h("div.card-picker", {}, buttons);
  },
  pick: (view, answer) => playerButtons(view, (pick) => answer({ pick })),
};

/**
 * @param {Session} session
 * @param {keyof Extras} kind
 * @returns {Promise<Partial<Extras> | null>}
 */
export function pickExtra(session, kind) {
  return askInRound(session, t.speech.extras[kind], (answer) =>
    PICKERS[kind](session.view, answer),
  );
}

/**
 * @param {Session} session
 * @param {string} card
 * @returns {Promise<number | null>}
 */
export async function pickReceiver(session, card) {
  const { view } = session;
  const others = (view.round?.order ?? []).filter((seat) => seat !== view.you);
  if (others.length === 1) return others[0];
  return askInSheet(t.gifts.toWhom(t.cardName(card)), (answer) =>
    giftsOwed(session.view).length > 0 ? playerButtons(view, answer, others) : null,
  );
}

/**
 * @param {(emoji: React["emoji"]) => unknown} choose
 */
export function emojiButtons(choose) {
  return h(
    "div.emoji-picker",
    {},
    EMOJI.map((emoji) => button("", emoji, () => choose(emoji))),
  );
}

/**
 * @param {Session} session
 * @returns {Promise<{gesture: string} | {emoji: React["emoji"]} | null>}
 */
export function pickGesture(session) {
  const known = session.phrasebook.all(session.view).filter(({ kind }) => kind === "gesture");
  let typed = "";
  const field = h("input", {
    maxlength: LONGEST_GESTURE,
    placeholder: t.speech.otherGesture,
    "aria-label": t.speech.otherGesture,
    autocapitalize: "none",
    autocorrect: "off",
    oninput: withValue((text) => {
      typed = text.trim();
    }),
  });
  return askInRound(session, t.speech.gestureOrReact, (answer) => [
    h("h3.kicker", {}, t.speech.reactions),
    emojiButtons((emoji) => answer({ emoji })),
    h("h3.kicker", {}, t.speech.gestures),
    h(
      "div.gesture-picker",
      {},
      known.map(({ text }) => button("", gestureName(text), () => answer({ gesture: text }))),
    ),
    form(".link", () => typed && answer({ gesture: typed }), field, h("button", {}, t.speech.doIt)),
  ]);
}
