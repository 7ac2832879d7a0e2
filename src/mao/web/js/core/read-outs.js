// The table in words, for those who ask. They say only what the screen shows.

/** @import { PileCard, RoundView, View } from "#wire" */
import { t } from "../text/text.js";
import { sorted } from "./cards.js";
import { isAway, isDealtIn, nameOf, present, showsTurn } from "./seating.js";

export const PILE_SHOWN = 4;
const r = t.readOut;

/** @type {(view: View, round: RoundView) => string} */
export const whoseTurn = (view, { turn }) =>
  turn === view.you ? t.round.yourTurn : t.round.turnOf(nameOf(view, turn));

/** @type {(view: View, lead: number) => string} */
export const whoLeads = (view, lead) =>
  lead === view.you ? t.round.youLead : t.round.leads(nameOf(view, lead));

/** @type {(view: View, winner: number) => string} */
export const whoWon = (view, winner) =>
  winner === view.you ? t.result.youWin : t.result.winner(nameOf(view, winner));

/** @param {PileCard} laid */
const laidName = ({ card, declared, suit }) =>
  r.laid(t.cardName(card), declared && t.cardName(declared), suit && t.suits[suit]);

/**
 * @param {(view: View, round: RoundView, now: number) => string[]} read
 * @returns {(view: View, now?: number) => string[]}
 */
const inRound =
  (read) =>
  (view, now = 0) =>
    view.phase === "round" && view.round ? read(view, view.round, now) : [r.noRound];

const hand = inRound((view, { hand, fits }) => {
  if (!isDealtIn(view)) return [r.noHand];
  if (!hand) return [r.faceDown];
  const fitting = sorted([...new Set(fits)]).map(t.cardName);
  return [
    r.hand(t.cards(hand.length), sorted(hand).map(t.cardName)),
    ...(fitting.length > 0 ? [r.fits(fitting)] : []),
  ];
});

const top = inRound((_, { pile }) => pile.slice(-1).map((laid) => r.top(laidName(laid))));

const pile = inRound((_, round) => [
  r.pile(round.pile.slice(-PILE_SHOWN).reverse().map(laidName)),
  `${t.round.stock(round.stock)}.`,
]);

const turn = inRound((view, round, now) => {
  if (!round.started) return [r.notStarted(nameOf(view, view.dealer))];
  const { turn_ends, point_of_order } = round;
  const marked = `${whoseTurn(view, round)}, ${t.direction(round.direction)}.`;
  const lines = [showsTurn(round) ? marked : r.unmarked];
  if (point_of_order !== null) lines.push(`${t.order.title(nameOf(view, point_of_order))}.`);
  else if (turn_ends !== null) lines.push(r.left(Math.max(0, Math.ceil((turn_ends - now) / 1000))));
  return lines;
});

/**
 * @param {View} view
 * @param {number} seat
 */
export function faceUpWords(view, seat) {
  const cards = view.round?.face_up?.[seat];
  return cards && `${t.round.faceUp}: ${t.list(sorted(cards).map(t.cardName))}`;
}

/** @param {View} view */
function players(view) {
  const order = view.phase === "round" ? view.round?.order : null;
  return (order?.map((seat) => view.seats[seat]) ?? present(view)).map((player) => {
    const facts = [
      player.name,
      player.seat === view.you && t.marks.you,
      order && t.cards(player.cards ?? 0),
      faceUpWords(view, player.seat),
      view.procedure.scored
        ? t.result.points(player.score)
        : player.wins && t.result.wins(player.wins),
      player.seat === view.dealer && t.marks.dealer,
      isAway(player) && t.marks.away,
      player.stood_in && t.marks.stoodIn,
    ];
    return `${facts.filter(Boolean).join(", ")}.`;
  });
}

/** @param {View} view */
function rules(view) {
  const added = view.rules.map(({ author, text }) => {
    const name = author === null ? null : nameOf(view, author);
    return text === null ? `${t.rules.secret(name)}.` : `${t.rules.by(name)}: ${text}`;
  });
  const own = view.clauses.map(
    ({ title, notes, rules }) => `${title}: ${[...rules, ...notes].join(" ")}`,
  );
  const more = view.procedure.referee === "guided" ? [] : [t.rules.findOut];
  return [...added, view.about, ...own, ...more].filter(Boolean);
}

export const READ_OUTS = { hand, top, pile, turn, players, rules };
