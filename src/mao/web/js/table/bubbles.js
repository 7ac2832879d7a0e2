// Words and notes on the felt. Each is measured and put where it covers nothing: beside its
// speaker if there is room, and else nearby under the speaker's name.

/** @import { Notice, View } from "#wire" */
/** @import { Box, Felt, Size } from "../core/room.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Happenings } from "./happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { isFree, roomBeside, roomNear } from "../core/room.js";
import { nameOf } from "../core/seating.js";
import { tell } from "../core/story.js";
import { t } from "../text/text.js";
import { hueOf } from "../ui/avatar.js";
import { Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const NEEDED = ".seat, .stock, .stock small, .pile, .claim, .notices:not(:empty)";
// Tall letters reach this far out of their line.
const SPILL = 5;
const WIDTHS = [300, 210, 150, 110, 80];

/** @typedef {{box: Box, source: Box}} Placed */
/** @typedef {{small: boolean, lines: number, mayCut: boolean}} Setting */

/** @type {Setting[]} A word more or less can be the whole rule, so small type comes before cuts. */
const WHOLE = [
  { small: false, lines: 4, mayCut: false },
  { small: true, lines: 5, mayCut: false },
];
const CUT = [5, 2, 1].map((lines) => ({ small: true, lines, mayCut: true }));

/**
 * Try a bubble in ever narrower shapes, and leave it in the first that finds room.
 * @template {Box} T
 * @param {HTMLElement} bubble
 * @param {boolean} mayCut
 * @param {(size: Size) => T | null} find
 */
function fitted(bubble, mayCut, find) {
  let tried = Infinity;
  for (const widest of WIDTHS) {
    if (widest >= tried) continue;
    bubble.style.setProperty("max-width", `${widest}px`);
    const { offsetWidth: width, offsetHeight: height, lastElementChild: words } = bubble;
    if (!mayCut && words && words.scrollHeight > words.clientHeight + SPILL) break;
    const box = find({ width, height });
    if (box) return box;
    tried = width;
  }
  return null;
}

/**
 * @param {HTMLElement} bubble
 * @param {Box} source its speaker, or the piles
 * @param {Felt} felt
 * @param {Setting[]} settings the best first
 * @returns {Box | null}
 */
function place(bubble, source, felt, settings) {
  for (const { small, lines, mayCut } of settings) {
    bubble.toggleAttribute("data-small", small);
    bubble.style.setProperty("--lines", String(lines));
    bubble.removeAttribute("data-named");
    const beside = bubble.dataset.from
      ? fitted(bubble, mayCut, (size) => roomBeside(size, source, felt))
      : null;
    bubble.toggleAttribute("data-named", !beside);
    const box = beside ?? fitted(bubble, mayCut, (size) => roomNear(size, source, felt));
    if (!box) continue;
    bubble.dataset.tail = beside?.tail ?? "none";
    bubble.style.setProperty("--along", `${beside?.along ?? 0}px`);
    bubble.style.setProperty("translate", `${box.x}px ${box.y}px`);
    return box;
  }
  return null;
}

class FeltBubbles extends Component {
  /** @type {Content} */
  content = null;
  /** @type {WeakMap<Element, Placed>} */
  #placed = new WeakMap();
  #resized = new ResizeObserver(() => this.#arrange());

  connectedCallback() {
    this.#resized.observe(this);
    // The nearest seat slides aside for a notice.
    this.parentElement?.addEventListener("transitionend", () => this.#arrange());
  }

  disconnectedCallback() {
    this.#resized.disconnect();
  }

  render() {
    // Once the rest of the page is drawn too.
    queueMicrotask(() => this.#arrange());
    return this.content;
  }

  /** A bubble stays where it is for as long as it can. Where room runs out, the oldest go. */
  #arrange() {
    const table = this.parentElement;
    const all = /** @type {HTMLElement[]} */ ([...this.children]).filter(({ hidden }) => !hidden);
    if (!table || all.length === 0) return;
    const bounds = this.getBoundingClientRect();
    /** @type {(element: Element) => Box} */
    const boxOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - bounds.x, y: y - bounds.y, width, height };
    };
    const needed = [...table.querySelectorAll(NEEDED)].map(boxOf);
    const arrows = [...table.querySelectorAll(".arrows path")].map(boxOf);
    const size = { width: bounds.width, height: bounds.height };
    /** @type {Map<HTMLElement, Box>} */
    const settled = new Map();
    const felt = () => ({ bounds: size, taken: [...needed, ...settled.values()] });

    /** @param {HTMLElement} bubble */
    const sourceOf = ({ dataset }) =>
      boxOf(
        table.querySelector(`.seat[data-seat="${dataset.from}"]`) ??
          table.querySelector(".centre") ??
          table,
      );
    for (const bubble of all) {
      const was = this.#placed.get(bubble);
      const now = sourceOf(bubble);
      const stays = was && was.source.x === now.x && was.source.y === now.y;
      if (stays && isFree(was.box, felt())) settled.set(bubble, was.box);
    }
    for (const bubble of all.filter((one) => !settled.has(one))) {
      const source = sourceOf(bubble);
      const older = all.slice(0, all.indexOf(bubble)).filter((one) => settled.has(one));
      // The arrows are spared if that is easy. The status line gives the direction too.
      const roomy = { bounds: size, taken: [...felt().taken, ...arrows] };
      let box =
        place(bubble, source, roomy, WHOLE.slice(0, 1)) ?? place(bubble, source, felt(), WHOLE);
      for (const other of older) {
        if (box) break;
        other.hidden = settled.delete(other);
        box = place(bubble, source, felt(), WHOLE);
      }
      box ??= place(bubble, source, felt(), CUT);
      bubble.hidden = !box;
      if (!box) continue;
      settled.set(bubble, box);
      this.#placed.set(bubble, { box, source });
    }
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
 * @param {Happenings} happenings
 */
export function bubbles(view, happenings) {
  const said = happenings.bubbles.map(({ key, seat, kind, text, accused }) =>
    h(
      "p.bubble",
      { key, vars: { hue: hueOf(seat) }, "data-kind": kind, "data-from": String(seat) },
      h(
        "span",
        { "data-name": seat === view.you ? t.round.you : nameOf(view, seat) },
        kind === "gesture" && icon("hand"),
        text,
        accused !== undefined && ` → ${nameOf(view, accused)}`,
      ),
    ),
  );
  const noted = happenings.notes.map(({ key, notice }) =>
    h(
      "p.felt-note",
      { key, "data-kind": notice.type },
      h("span", {}, sentence(tell(abridged(notice, view.you), view))),
    ),
  );
  const content = [...said, ...noted].sort((a, b) => a.props.key - b.props.key);
  return describe({ content }, { "aria-hidden": true });
}
