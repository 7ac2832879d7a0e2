// The cards in one's hand, each with an identity of its own, so that twins keep their places.

import { placeOf } from "./cards.js";

/** @typedef {{id: number, card: string}} Held */

export class Holding {
  /** @type {Held[]} in the order in which they came */
  #held = [];
  #count = 0;
  /** @type {number | null} The card last offered to the table: of two alike, this one goes. */
  offered = null;

  /** @param {readonly string[]} hand what the table says is held now */
  follow(hand) {
    const unmatched = [...hand];
    const offeredLast = this.#held.toSorted(
      (a, b) => Number(a.id === this.offered) - Number(b.id === this.offered),
    );
    const kept = offeredLast.filter(({ card }) => {
      const at = unmatched.indexOf(card);
      if (at >= 0) unmatched.splice(at, 1);
      return at >= 0;
    });
    const fresh = unmatched.map((card) => ({ id: this.#count++, card }));
    this.#held = [...kept.sort((a, b) => a.id - b.id), ...fresh];
  }

  /** @param {"suit" | "rank" | "dealt"} by */
  arranged(by) {
    if (by === "dealt") return this.#held;
    return this.#held.toSorted((a, b) => placeOf(a.card, by) - placeOf(b.card, by));
  }
}

/**
 * `id` if it is still there, else its nearest neighbour that is, the one on the right first.
 * @param {number | null} id
 * @param {readonly number[]} before
 * @param {readonly number[]} now
 */
export function survivor(id, before, now) {
  const at = id === null ? 0 : Math.max(0, before.indexOf(id));
  const outwards = [...before.slice(at), ...before.slice(0, at).reverse()];
  return (id === null ? now[0] : (outwards.find((one) => now.includes(one)) ?? now[0])) ?? null;
}
