// The table itself: seats round the cloth, the stock and the pile, and what is happening.

/** @import { PileCard, RoundView } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Happenings } from "./happenings.js" */
import { cardTag, playingCard } from "../cards/playing-card.js";
import { suitSign } from "../cards/suits.js";
import { PILE_SHOWN, whoWon } from "../core/read-outs.js";
import { places, showsTurn } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { singleTap } from "../ui/taps.js";
import { bubbles } from "./bubbles.js";
import { mayDraw } from "./dock.js";
import { draw } from "./moves.js";
import { seatAt } from "./seats.js";
import { situations } from "./situations.js";
import { verdictBanner } from "./verdicts.js";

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
    [
      playingCard(null),
      h("small", { "aria-hidden": true }, round.stock),
      h("span.unseen", {}, t.round.stock(round.stock)),
    ],
    singleTap(() => draw(session)),
    {
      disabled: !mayDraw(session.view, round),
      "data-empty": round.stock === 0,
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
 * The win, or else a penalty and whatever holds up play.
 * @param {Session} session
 * @param {RoundView} round
 * @param {Happenings} happenings
 * @returns {Content[]}
 */
function notices(session, round, { winner, verdict }) {
  const { view } = session;
  if (winner !== null) return [h("p.won", {}, icon("crown"), whoWon(view, winner))];
  const strips = view.phase === "round" ? situations(session, round) : [];
  return verdict ? [verdictBanner(view, verdict), ...strips] : strips;
}

/**
 * Notices have a band of their own beside the nearest seat, so that they cover nothing.
 * @param {Session} session
 * @param {RoundView} round
 * @param {Happenings} happenings
 * @param {Content} [otherwise] for that band, while it has nothing else to show
 */
export function felt(session, round, happenings, otherwise) {
  const { view } = session;
  const [nearest, ...others] = places(round.order, view.you).map((place) =>
    seatAt(session, round, happenings, place),
  );
  const told = notices(session, round, happenings);
  return h(
    "div.felt",
    {
      vars: { others: others.length },
      "data-crowded": others.length > 5,
      "data-stopped": round.point_of_order !== null,
    },
    h("div.cloth"),
    h(
      "div.far-side",
      {},
      h(
        "div.centre",
        {},
        showsTurn(round) && arrows(round.direction),
        stock(session, round),
        pile(round),
      ),
      others,
    ),
    h("div.near-side", {}, nearest, h("div.notices", {}, told.length > 0 ? told : otherwise)),
    bubbles(view, happenings),
  );
}
