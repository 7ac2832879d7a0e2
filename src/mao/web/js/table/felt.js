// The table itself: seats round the cloth, the stock and the pile, and what is happening.

/** @import { PileCard, RoundView } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Happenings } from "./happenings.js" */
import { cardTag, playingCard } from "../cards/playing-card.js";
import { suitSign } from "../cards/suits.js";
import { nameOf, places } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";
import { mayDraw } from "./dock.js";
import { draw } from "./moves.js";
import { bubblesAt, seatAt } from "./seats.js";
import { situation } from "./situations.js";
import { verdicts } from "./verdicts.js";

const PILE_SHOWN = 4;

/** @param {PileCard} laid */
function claim({ declared, suit }) {
  if (!declared && !suit) return null;
  return h(
    "span.claim",
    {},
    declared && h("span", {}, t.round.as, cardTag(declared)),
    suit && h("span", {}, suitSign(suit), t.suits[suit]),
  );
}

/** @param {RoundView} round */
function pile(round) {
  const cards = round.pile.slice(-PILE_SHOWN).map((laid, index, shown) => {
    const depth = shown.length - 1 - index;
    const key = `${round.pile_size - depth} ${laid.card}`;
    const props = { key, vars: { depth }, "data-card": laid.card };
    return h("div.laid", props, playingCard(laid.card), depth === 0 && claim(laid));
  });
  return h("div.pile", { role: "group", "aria-label": t.round.pile }, cards);
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
function stock(session, round) {
  return button(
    ".stock",
    [playingCard(null), h("small", {}, round.stock)],
    singleTap(() => draw(session)),
    {
      disabled: !mayDraw(session.view, round),
      "data-empty": round.stock === 0,
      "aria-label": t.round.stock(round.stock),
    },
  );
}

/** @param {1 | -1} direction */
function arrows(direction) {
  const arrow = "M-62-66Q0-96 62-66M55-78l7 12-14 2";
  return h(
    "svg.arrows",
    {
      viewBox: "-100 -90 200 180",
      role: "img",
      "aria-label": t.direction(direction),
      vars: { direction },
    },
    h("path", { d: arrow }),
    h("path", { d: arrow, transform: "rotate(180)" }),
  );
}

/**
 * @param {Session} session
 * @param {RoundView} round
 * @param {Happenings} happenings
 */
export function felt(session, round, happenings) {
  const { view } = session;
  const { winner } = happenings;
  const seating = places(round.order, view.you);
  const [nearest, ...bubbles] = seating.map((place) =>
    bubblesAt(place, happenings.bubblesAt(place.seat)),
  );
  const won =
    winner !== null &&
    h("p.won", {}, winner === view.you ? t.result.youWin : t.result.winner(nameOf(view, winner)));
  return h(
    "div.felt",
    { "data-crowded": seating.length > 6, "data-stopped": round.point_of_order !== null },
    h("div.cloth"),
    h("div.centre", {}, arrows(round.direction), stock(session, round), pile(round)),
    seating.map((place) => seatAt(session, round, place)),
    h(
      "div.notices",
      {},
      // These lie over the nearest seat, so its bubbles ride on top of them.
      nearest,
      won || [
        verdicts(view, happenings.verdicts),
        view.phase === "round" && situation(session, round),
      ],
    ),
    bubbles,
  );
}
