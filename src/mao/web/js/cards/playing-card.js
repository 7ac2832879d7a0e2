// A card as a drawing, 100 by 140, and as a small tag among text.

/** @import { Suit } from "../core/cards.js" */
/** @import { Part } from "../core/line.js" */
/** @import { Look } from "./look.js" */
import { isRed, JOKER, rankOf, suitOf } from "../core/cards.js";
import { t } from "../text/text.js";
import { hueOf } from "../ui/avatar.js";
import { Component, define, h } from "../ui/dom.js";
import { court } from "./courts.js";
import { germanMiddle } from "./german.js";
import { jokerFace } from "./joker.js";
import { look } from "./look.js";
import { colourOf, PIP_OF, paintsOf, pip, suitSign } from "./suits.js";

/** @type {Record<string, [sides: number[], middle: number[]]>} The heights of the pips. */
const PIPS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[28, 56, 84, 112], [70]],
  10: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/**
 * @param {string} rank
 * @param {Suit} suit
 */
function frenchMiddle(rank, suit) {
  if (rank === "A") return [h("circle.halo", { cx: 50, cy: 70, r: 27 }), pip(suit, 50, 70, 36)];
  if (!PIPS[rank]) return court(rank, suit);
  const [sides, centre] = PIPS[rank];
  const spots = [
    ...sides.flatMap((y) => [37, 63].map((x) => [x, y])),
    ...centre.map((y) => [50, y]),
  ];
  return spots.map(([x, y]) => pip(suit, x, y, spots.length > 8 ? 17 : 19, y > 70));
}

const MIDDLE_OF = { french: frenchMiddle, german: germanMiddle };

/**
 * A red card's rank is underlined, so that red and black never differ by colour alone.
 * @param {string} card
 * @param {Look} how
 */
function face(card, how) {
  if (card === JOKER) return jokerFace();
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const sign = t.rankSign(rank, how.suits);
  const squeezed = sign.length > 1 && { textLength: 23, lengthAdjust: "spacingAndGlyphs" };
  const corner = [
    h("text", { x: 14.5, y: 24.5, ...squeezed }, sign),
    isRed(suit) && h("rect.underline", { x: 6, y: 30.5, width: 17, height: 3, rx: 1.5 }),
    PIP_OF[how.suits](suit, 14.5, 45, 18),
  ];
  return h(
    "svg",
    { key: how.suits, viewBox: "0 0 100 140", "aria-hidden": true, ...paintsOf(suit, how) },
    MIDDLE_OF[how.suits](rank, suit),
    h("g", {}, corner),
    h("g", { transform: "rotate(180 50 70)" }, corner),
  );
}

class PlayingCard extends Component {
  /** @type {string | null} null for its back */
  card = null;
  look = look();
  #drawn = "";

  update() {
    const wanted = `${this.card} ${this.look.suits} ${this.look.colours}`;
    if (this.#drawn === wanted) return;
    this.#drawn = wanted;
    this.toggleAttribute("data-back", this.card === null);
    super.update();
  }

  render() {
    return this.card && face(this.card, this.look);
  }
}

const describe = define("playing-card", PlayingCard);

/**
 * @param {string | null} card null for a card that lies face down
 * @param {Record<string, any>} [props]
 */
export function playingCard(card, props) {
  const named = card && { role: "img", "aria-label": t.cardName(card) };
  return describe({ card, look: look() }, { ...named, ...props });
}

/**
 * A card as it would be with other preferences, to choose them by. It is an ornament.
 * @param {string} card
 * @param {Partial<Look>} how such as `{ suits: "german" }` or `{ colours: "four" }`
 */
export function sampleCard(card, how) {
  return describe({ card, look: { ...look(), suits: "french", ...how } }, { "aria-hidden": true });
}

/** @param {string} card */
export function cardTag(card) {
  const named = { role: "img", "aria-label": t.cardName(card) };
  if (card === JOKER) return h("span.card-tag", { ...named, "data-colour": "motley" }, t.jokerSign);
  return h(
    "span.card-tag",
    { ...named, "data-colour": colourOf(suitOf(card)) },
    t.rankSign(rankOf(card)),
    suitSign(suitOf(card)),
  );
}

/** @param {Part[]} parts */
export function sentence(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    if ("card" in part) return cardTag(part.card);
    return h("bdi.who", { vars: { hue: hueOf(part.seat) } }, part.name);
  });
}
