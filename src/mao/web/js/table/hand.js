// One's own cards: played by tap, drag or keyboard, and sorted as this browser likes them.

/** @import { RoundView } from "#wire" */
/** @import { Held } from "../core/holding.js" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { Holding, survivor } from "../core/holding.js";
import { giftsOwed } from "../core/seating.js";
import { preferences } from "../net/preferences.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";
import { drag } from "./dragging.js";
import { sliding } from "./motion.js";
import { give, pickUp, play } from "./moves.js";

const MOST_BACKS = 7;

/** @type {Record<string, (at: number, count: number) => number>} */
const KEYS = {
  ArrowLeft: (at) => Math.max(0, at - 1),
  ArrowUp: (at) => Math.max(0, at - 1),
  ArrowRight: (at, count) => Math.min(count - 1, at + 1),
  ArrowDown: (at, count) => Math.min(count - 1, at + 1),
  Home: () => 0,
  End: (_, count) => count - 1,
};

/**
 * @param {Session} session
 * @param {number} count
 */
function faceDown(session, count) {
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => playingCard(null));
  const { view } = session;
  // Only the dealer is asked to pick up. The others are not coaxed into it.
  const isAsked = view.dealer === view.you && !view.round?.started;
  return h(
    "div.face-down",
    { tabindex: -1 },
    backs,
    button(isAsked ? ".primary" : "", t.round.pickUp, () => pickUp(session)),
  );
}

/**
 * Only a guided table says what fits. Even there a tap is sent, so that it can say why not.
 * @param {RoundView} round
 * @param {string} card
 * @param {number} you
 */
function fit({ fits, gifts, turn }, card, you) {
  if (!fits || gifts.length > 0) return null;
  return fits.includes(card) ? "yes" : turn === you ? "no" : null;
}

class PlayerHand extends Component {
  /** @type {Session | null} */
  session = null;
  /** @type {RoundView | null} */
  round = null;
  you = 0;
  #holding = new Holding();
  /** @type {Held[]} */
  #shown = [];
  /** @type {number[]} The cards that can be chosen, from left to right. */
  #open = [];
  /** @type {number | null} The hand's one tab stop. */
  #current = null;
  #resized = new ResizeObserver(() => this.#markScrolling());

  connectedCallback() {
    this.#resized.observe(this);
  }

  disconnectedCallback() {
    this.#resized.disconnect();
  }

  update() {
    const hadFocus = this.contains(document.activeElement);
    const byKeys = this.querySelector(":focus-visible") !== null;
    const before = this.#shown.map(({ id }) => id).join();
    this.#follow();
    if (before === this.#shown.map(({ id }) => id).join()) super.update();
    else {
      sliding(this.querySelectorAll(".hand button"), () => super.update());
      queueMicrotask(() => this.#markScrolling());
    }
    if (hadFocus && !this.querySelector(":focus:not(:disabled)")) this.#focus(byKeys);
  }

  #follow() {
    if (!this.round?.hand) return;
    this.#holding.follow(this.round.hand);
    this.#shown = this.#holding.arranged(preferences.sort);
    // Of two cards alike, only one is set aside for each promise.
    const promised = this.round.gifts.map(({ card }) => card);
    const open = this.#shown.flatMap(({ id, card }) => {
      if (!promised.includes(card)) return id;
      promised.splice(promised.indexOf(card), 1);
      return [];
    });
    this.#current = survivor(this.#current, this.#open, open);
    this.#open = open;
  }

  /**
   * Never on "Pick up", and on a card only for somebody who plays by keyboard: a stray Enter or
   * space would cost a penalty.
   * @param {boolean} onCard
   */
  #focus(onCard) {
    const target = (onCard && this.querySelector('[tabindex="0"]')) || this.firstElementChild;
    if (target instanceof HTMLElement) target.focus();
  }

  #markScrolling() {
    this.toggleAttribute("data-scrolls", this.scrollWidth > this.clientWidth + 1);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const at = this.#open.indexOf(this.#current ?? -1);
    this.#current = this.#open[KEYS[event.key](at, this.#open.length)];
    super.update();
    this.#focus(true);
  }

  /**
   * @param {Session} session
   * @param {RoundView} round
   * @param {Held} held
   */
  #card(session, round, { id, card }) {
    const choose = async () => {
      if (session.moving) return;
      this.#holding.offered = id;
      const [gift] = giftsOwed(session.view);
      await (gift ? give(session, gift, card) : play(session, card));
      this.#holding.offered = null;
    };
    const fits = fit(round, card, this.you);
    const isPromised = !this.#open.includes(id);
    const name = h("span.unseen", {}, t.round.cardInHand(t.cardName(card), fits === "yes"));
    return button("", [playingCard(card, { "aria-hidden": true }), name], singleTap(choose), {
      key: id,
      tabindex: id === this.#current ? 0 : -1,
      disabled: isPromised,
      onpointerdown: (/** @type {PointerEvent} */ event) => drag(event, card, choose),
      onfocus: () => {
        if (this.#current === id) return;
        this.#current = id;
        super.update();
      },
      "data-card": card,
      "data-fits": fits,
      // On a slow line, this shows that the tap has counted.
      "data-lifted": session.moving && id === this.#holding.offered,
      "data-drawn": card === round.drawn,
      "data-promised": isPromised,
    });
  }

  render() {
    const { session, round } = this;
    if (!session || !round) return null;
    if (!round.hand) return faceDown(session, session.view.seats[this.you].cards ?? 0);
    return h(
      "div.hand",
      {
        role: "toolbar",
        tabindex: -1,
        // A click leaves the focus where it was, so that no card is played by typing on.
        onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        "aria-label": t.round.yourHand,
        vars: { count: Math.max(1, this.#shown.length) },
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      },
      this.#shown.map((held) => this.#card(session, round, held)),
    );
  }
}

const describe = define("player-hand", PlayerHand);

/**
 * @param {Session} session
 * @param {RoundView} round
 * @param {number} you
 */
export function hand(session, round, you) {
  return describe({ session, round, you }, { key: session.view.round_number });
}
