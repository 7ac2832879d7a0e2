// Trying a rule in private: the author lays any cards, and is told what each move sets off.

/** @import { TriedMove, TryMove } from "#wire" */
/** @import { Suit } from "../core/cards.js" */
/** @import { Session } from "../net/session.js" */
import { cardTag, playingCard } from "../cards/playing-card.js";
import { suitSign } from "../cards/suits.js";
import { JOKER, ranksIn, SUITS, suitOf } from "../core/cards.js";
import { LARGEST_HAND, MOST_MOVES, movesLaying, USUAL_HAND } from "../core/try-moves.js";
import { t } from "../text/text.js";
import { button, Component, define, form, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepKeyboard } from "../ui/taps.js";

const LONGEST_MESSAGE = 300;

/**
 * @param {TryMove} move
 * @param {TriedMove | undefined} tried undefined until the table has answered
 * @param {number} at
 */
function moveRow({ card, left = USUAL_HAND, words = "" }, tried, at) {
  const details = [words && t.tryOut.words(words), left !== USUAL_HAND && t.tryOut.left(left)];
  return h(
    "li",
    { key: at, "data-applies": tried?.applies, "data-foul": tried?.stands === false },
    !card && words ? icon("chat") : playingCard(card),
    tried &&
      h(
        "div.grow",
        {},
        h(
          "p.mover",
          {},
          h("strong", {}, tried.player),
          h("small", {}, details.filter(Boolean).join(" · ")),
          tried.applies && h("mark", {}, t.tryOut.applies),
        ),
        h("p", {}, tried.happenings.join(" ")),
      ),
  );
}

class TryOut extends Component {
  /** @type {Session | null} */
  session = null;
  rule = "";
  /** @type {readonly string[]} The cards of the example that it starts from. */
  cards = [];
  /** @type {TryMove[]} */
  #moves = [];
  /** @type {TriedMove[]} */
  #tried = [];
  #problem = "";
  /** @type {Suit} */
  #suit = "H";
  #left = USUAL_HAND;
  #words = "";

  connectedCallback() {
    const moves = movesLaying(this.cards);
    this.#suit = suitOf(moves.findLast(({ card }) => card !== JOKER)?.card ?? "9H");
    this.#try(moves);
  }

  /** @param {TryMove[]} moves */
  async #try(moves) {
    this.#moves = moves;
    this.#tried = this.#tried.slice(0, moves.length);
    this.#problem = "";
    this.update();
    const [first, ...rest] = moves;
    if (!first) return;
    const answer = await this.session?.ask({
      type: "try",
      text: this.rule,
      moves: [first, ...rest],
    });
    if (moves !== this.#moves) return;
    if (answer?.type === "tried") this.#tried = answer.moves;
    if (answer?.type === "refused") {
      this.#moves = moves.slice(0, this.#tried.length);
      this.#problem = answer.reason;
    }
    this.update();
  }

  /** @param {string | null} card */
  #make(card) {
    const move = { card, left: this.#left, words: this.#words.trim() };
    this.#words = "";
    this.#left = USUAL_HAND;
    this.#try([...this.#moves, move]);
  }

  /** @param {boolean} disabled */
  #cardKeys(disabled) {
    const suits = SUITS.map((suit) => {
      const choose = () => {
        this.#suit = suit;
        this.update();
      };
      const state = { "aria-label": t.suits[suit], "aria-pressed": suit === this.#suit };
      return button("", suitSign(suit), choose, state);
    });
    const ranks = ranksIn(this.session?.view.procedure.pack ?? 52);
    const cards = [...ranks.map((rank) => rank + this.#suit), JOKER].map((card) =>
      button("", cardTag(card), () => this.#make(card), { disabled }),
    );
    return [h("div.suit-tabs", {}, suits), h("div.card-keys", {}, cards)];
  }

  #handSize() {
    /** @param {1 | -1} by */
    const step = (by) => {
      const left = this.#left + by;
      const change = () => {
        this.#left = left;
        this.update();
      };
      return button(".round", icon(by > 0 ? "plus" : "minus"), change, {
        "aria-label": by > 0 ? t.tryOut.more : t.tryOut.fewer,
        disabled: left < 0 || left > LARGEST_HAND,
      });
    };
    return h("div.stepper", {}, step(-1), h("output", {}, t.tryOut.left(this.#left)), step(1));
  }

  render() {
    const moves = this.#moves;
    const full = moves.length >= MOST_MOVES;
    const disabled = full || moves.length === 0;
    const words = h("input", {
      value: this.#words,
      maxlength: LONGEST_MESSAGE,
      placeholder: t.tryOut.wordsWith,
      "aria-label": t.tryOut.wordsWith,
      autocapitalize: "none",
      oninput: withValue((text) => {
        this.#words = text;
        this.update();
      }),
    });
    const hasWords = this.#words.trim() !== "";
    const rows = moves.map((move, at) => moveRow(move, this.#tried[at], at));
    const prompt = full ? t.tryOut.full : moves.length ? t.tryOut.next : t.tryOut.first;
    return [
      h(
        "div.tried",
        { tabindex: 0, "aria-busy": this.#tried.length < moves.length },
        h("div", {}, h("blockquote", {}, this.rule), h("ol", { "aria-live": "polite" }, rows)),
      ),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      h(
        "div.keys",
        { onmousedown: keepKeyboard },
        h(
          "div.beside",
          {},
          h("small.grow", {}, prompt),
          button(".quiet", [icon("undo"), t.undo], () => this.#try(moves.slice(0, -1)), {
            disabled: moves.length === 0,
          }),
        ),
        this.#cardKeys(full),
        h(
          "div.link",
          {},
          this.#handSize(),
          button(".grow", t.round.draw(1), () => this.#make(null), {
            disabled: disabled || hasWords,
          }),
        ),
        form(
          ".link",
          () => this.#make(null),
          words,
          h("button", { disabled: disabled || !hasWords }, t.tryOut.sayAlone),
        ),
      ),
    ];
  }
}

export const tryOut = define("try-out", TryOut);
