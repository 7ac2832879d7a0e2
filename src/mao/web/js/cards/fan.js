import { h } from "../ui/dom.js";
import { playingCard } from "./playing-card.js";

/**
 * A few cards spread out as an ornament.
 * @param {(string | null)[]} cards
 */
export function fan(cards) {
  const middle = (cards.length - 1) / 2;
  return h(
    "span.fan",
    { "aria-hidden": true },
    cards.map((card, index) => playingCard(card, { vars: { off: index - middle } })),
  );
}
