/** @import { RoundView } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { giftsOwed } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";
import { give, pickUp, play } from "./moves.js";

const MOST_BACKS = 7;

/**
 * @param {Session} session
 * @param {number} count
 */
function faceDown(session, count) {
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => playingCard(null));
  return h(
    "div.face-down",
    {},
    backs,
    button(".primary", t.round.pickUp, () => pickUp(session)),
  );
}

/**
 * @param {Session} session
 * @param {RoundView} round
 * @param {number} you
 */
export function hand(session, round, you) {
  if (!round.hand) return faceDown(session, session.view.seats[you].cards ?? 0);
  const { fits, drawn } = round;
  const [gift] = giftsOwed(session.view);
  const promised = round.gifts.map(({ card }) => card);
  const cards = sorted(round.hand).map((card) => {
    // Of two cards alike, only one is marked for each promise.
    const isPromised = promised.includes(card);
    if (isPromised) promised.splice(promised.indexOf(card), 1);
    // Only a guided table says what fits. Even there a tap is sent, so that it can say why not.
    const fit =
      round.gifts.length > 0
        ? null
        : fits && (fits.includes(card) ? "yes" : round.turn === you ? "no" : null);
    const label = t.round.cardInHand(t.cardName(card), fit === "yes");
    return button(
      "",
      playingCard(card, { "aria-hidden": true }),
      singleTap(() => (gift ? give(session, gift, card) : play(session, card))),
      {
        key: card,
        "data-card": card,
        "data-fits": fit,
        "data-drawn": card === drawn,
        "data-promised": isPromised,
        disabled: isPromised,
        "aria-label": label,
      },
    );
  });
  const props = { role: "group", "aria-label": t.round.yourHand, vars: { count: cards.length } };
  return h("div.hand-scroll", { "data-many": cards.length > 30 }, h("div.hand", props, cards));
}
