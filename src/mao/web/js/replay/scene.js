// One step of a replay: the real felt, the hand, and what happened in words.

/** @import { Frame, RoundView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { playingCard, sentence } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { READ_OUTS } from "../core/read-outs.js";
import { isDealtIn, nameOf } from "../core/seating.js";
import { chronicle, tellDeed } from "../core/story.js";
import { felt } from "../table/felt.js";
import { Happenings } from "../table/happenings.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";

/**
 * @param {View} view at that step
 * @param {Frame} frame
 */
export function pastFelt(view, { notices }) {
  const round = /** @type {RoundView} */ (view.round);
  // It can be read, but has no way to act.
  const standIn = /** @type {Session} */ ({ view, moment: round.moment, isHost: false });
  const happenings = new Happenings(() => {});
  happenings.add(notices, view.you);
  const counts = round.order.map(
    (seat) => `${nameOf(view, seat)}: ${t.cards(view.seats[seat].cards ?? 0)}.`,
  );
  const inWords = [...READ_OUTS.pile(view), ...READ_OUTS.turn(view), ...counts].join(" ");
  return h(
    "div.past-table",
    { role: "img", "aria-label": inWords },
    h("div.past-felt", { inert: true }, felt(standIn, round, happenings)),
  );
}

/** @param {View} view at that step */
export function pastHand(view) {
  if (view.you === null || !isDealtIn(view)) return null;
  const hand = view.round?.hand;
  const cards = hand ? sorted(hand) : Array(view.seats[view.you].cards ?? 0).fill(null);
  return h(
    "div.past-hand",
    { role: "img", "aria-label": READ_OUTS.hand(view)[0], vars: { count: cards.length } },
    cards.map((card) => h("span", { key: card }, playingCard(card))),
  );
}

/**
 * @param {Frame} frame
 * @param {View} view
 */
export function stepLines({ notices }, view) {
  const lines = chronicle(notices, view).map(({ notice, parts }) =>
    h(
      "p",
      { "data-type": notice.type },
      sentence(parts),
      notice.type === "penalty" && h("small", {}, sentence(tellDeed(notice.deed, view))),
    ),
  );
  return lines.length > 0 ? lines : h("p.muted", {}, t.replay.turnPasses);
}
