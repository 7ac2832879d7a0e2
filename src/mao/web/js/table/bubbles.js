// Words and notes on the felt.

/** @import { Notice, View } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Bubble, Happenings, Note } from "./happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { spoken, tell } from "../core/story.js";
import { t } from "../text/text.js";
import { hueOf } from "../ui/avatar.js";
import { Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { placeBubbles } from "./placing.js";

class FeltBubbles extends Component {
  /** @type {Content} */
  content = null;
  #resized = new ResizeObserver(() => placeBubbles(this));

  connectedCallback() {
    this.#resized.observe(this);
    // The nearest seat slides aside for a notice.
    this.parentElement?.addEventListener("transitionend", () => placeBubbles(this));
  }

  disconnectedCallback() {
    this.#resized.disconnect();
  }

  render() {
    // Once the rest of the page is drawn too.
    queueMicrotask(() => placeBubbles(this));
    return this.content;
  }
}

const describe = define("felt-bubbles", FeltBubbles);

/**
 * Of many hands that move at once, a note has room for those that concern its reader.
 * @param {Notice} notice
 * @param {number | null} you
 * @returns {Notice}
 */
function abridged(notice, you) {
  if (notice.type !== "hands") return notice;
  const own = notice.moves.filter((move) => you !== null && move.includes(you));
  return { ...notice, moves: own.length > 0 ? own : notice.moves };
}

/**
 * @param {View} view
 * @param {Bubble} bubble
 */
function said(view, { key, seat, kind, text, accused }) {
  const name = seat === view.you ? t.round.you : nameOf(view, seat);
  const words = accused === undefined ? text : `${text} → ${nameOf(view, accused)}`;
  return h(
    "p.bubble",
    {
      key: `${key} ${seat} ${words}`,
      vars: { hue: hueOf(seat) },
      "data-kind": kind,
      "data-from": seat,
    },
    h("span", { "data-name": `${name}: ` }, kind === "gesture" && icon("hand"), words),
  );
}

/**
 * @param {View} view
 * @param {Note} note
 */
function noted(view, { key, notice }) {
  const parts = tell(abridged(notice, view.you), view);
  return h("p.felt-note", { key: `${key} ${spoken(parts)}` }, h("span", {}, sentence(parts)));
}

/**
 * Each is keyed by its words too, since it is measured only once.
 * @param {View} view
 * @param {Happenings} happenings
 */
export function bubbles(view, happenings) {
  const content = [...happenings.bubbles, ...happenings.notes]
    .sort((a, b) => a.key - b.key)
    .map((one) => ("notice" in one ? noted(view, one) : said(view, one)));
  return describe({ content }, { "aria-hidden": true });
}
