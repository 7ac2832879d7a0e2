// Which cards fly where, and when, to show what the notices tell.

/** @import { Notice, View } from "#wire" */

/** @typedef {number | "stock" | "pile" | "box"} Spot a seat, or where fresh packs come from */
/**
 * @typedef {object} Flight
 * @property {string | null} card null for its back
 * @property {Spot} from
 * @property {Spot} to
 * @property {number} at milliseconds from now
 * @property {boolean} [returns] a foul: it is shown at `to`, and flies back
 */

export const FLIGHT_MS = 340;
export const FOUL_MS = 1500;
const NEXT_CARD_MS = 80;
const NEXT_NOTICE_MS = 180;
// Nobody's clock waits for the motion, so all of it is over quickly.
const DEAL_MS = 1000;
const LATEST_MS = 1200;
const MOST_DEALT = 30;
const MOST_TOGETHER = 5;

/**
 * A few cards, one after another.
 * @param {number} count
 * @param {readonly string[]} faces those that this seat is shown
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Flight[]}
 */
const several = (count, faces, from, to) =>
  Array.from({ length: Math.min(count, MOST_TOGETHER) }, (_, index) => ({
    card: faces[index] ?? null,
    from,
    to,
    at: index * NEXT_CARD_MS,
  }));

/**
 * Round and round from the dealer's left, and then the card that is turned up.
 * @param {Extract<Notice, {type: "deal"}>} deal
 * @param {Pick<View, "seats" | "round">} view
 * @returns {Flight[]}
 */
function dealing({ dealer, top }, { seats, round }) {
  const order = round?.order ?? [];
  const first = order.indexOf(dealer) + 1;
  const each = Math.min(...order.map((seat) => seats[seat].cards ?? 0));
  const count = Math.min(each, Math.floor(MOST_DEALT / order.length)) * order.length;
  const step = Math.min(NEXT_CARD_MS, DEAL_MS / count);
  return Array.from({ length: count + 1 }, (_, index) => ({
    card: index < count ? null : top,
    from: "stock",
    to: index < count ? order[(first + index) % order.length] : "pile",
    at: index * step,
  }));
}

/**
 * @param {Notice} notice
 * @param {Pick<View, "seats" | "round">} view
 * @returns {Flight[]}
 */
function flightsOf(notice, view) {
  switch (notice.type) {
    case "deal":
      return dealing(notice, view);
    case "play":
      return [
        { card: notice.card, from: notice.seat, to: "pile", at: 0, returns: notice.returned },
      ];
    case "draw":
      return several(notice.count, notice.cards, notice.from_pile ? "pile" : "stock", notice.seat);
    case "penalty":
      return several(notice.count, notice.cards, "stock", notice.seat);
    case "undo":
      return several(1, [notice.card], "pile", notice.seat);
    case "gift": {
      const to = notice.to === notice.seat ? "stock" : notice.to;
      return several(1, notice.card ? [notice.card] : [], notice.seat, to);
    }
    case "hands":
      return notice.moves.flatMap(([from, to]) =>
        several(Math.min(3, view.seats[to].cards ?? 0), [], from, to),
      );
    case "shuffle":
      return several(MOST_TOGETHER, [], notice.fresh_pack ? "box" : "pile", "stock");
    default:
      return [];
  }
}

/**
 * @param {readonly Notice[]} notices
 * @param {Pick<View, "seats" | "round">} view the table after them
 * @returns {Flight[]} each notice's after those of the one before
 */
export function flights(notices, view) {
  let start = 0;
  const all = notices.flatMap((notice) => {
    const own = flightsOf(notice, view).map((one) => ({ ...one, at: start + one.at }));
    if (own.length > 0) start = Math.max(...own.map(({ at }) => at)) + NEXT_NOTICE_MS;
    return own;
  });
  const haste = Math.min(1, LATEST_MS / Math.max(1, ...all.map(({ at }) => at)));
  return all.map((one) => ({ ...one, at: Math.round(one.at * haste) }));
}
