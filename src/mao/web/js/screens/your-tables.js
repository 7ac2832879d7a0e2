// The tables at which this browser has a seat. Those that can go on come first.

/** @import { Held } from "../net/memory.js" */
import { api, Failure } from "../net/api.js";
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmInSheet } from "../ui/sheet.js";
import { singleTap } from "../ui/taps.js";

const SHOWN = 3;

/** @param {Held} held */
const isUnfinished = ({ ended }) => !ended;

/**
 * What has become of a seat. It is only ever marked: a server that was started on another database
 * for an evening must not cost anybody their token.
 * @param {Held} held
 * @returns {Promise<Partial<Held>>}
 */
async function newsOf({ table, token, puzzle, cracks }) {
  try {
    const { title, names, phase } = await api.table(table);
    const { state } = await api.standing(table, token);
    // A puzzle has last guesses after its last round.
    const isOver = phase === "over" && (!puzzle || cracks);
    return { title, names, ended: state === "none" ? "lost" : isOver ? "over" : null };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.status === 404 ? { ended: "gone" } : {};
  }
}

class YourTables extends Component {
  #all = false;
  /** @type {Set<string>} */
  #asked = new Set();

  connectedCallback() {
    this.#catchUp();
  }

  /** Asking wakes a table, so only those in sight are asked after, and the latest that ended. */
  async #catchUp() {
    while (this.isConnected) {
      const held = [...this.#shown(), ...memory.seats().slice(0, SHOWN)].find(
        ({ table }) => !this.#asked.has(table),
      );
      if (!held) return;
      this.#asked.add(held.table);
      memory.amendSeat(held.table, await newsOf(held));
      this.update();
    }
  }

  #shown() {
    const seats = memory.seats();
    const unfinished = seats.filter(isUnfinished);
    if (!this.#all) return unfinished.slice(0, SHOWN);
    return [...unfinished, ...seats.filter(({ ended }) => ended)];
  }

  #toggle() {
    this.#all = !this.#all;
    this.update();
    this.#catchUp();
  }

  /** @param {Held} held */
  async #forget(held) {
    if (held.ended !== "lost" && !(await confirmInSheet(t.tables.forgetting))) return;
    memory.forgetSeat(held.table);
    this.update();
    this.querySelector("h2")?.focus();
    this.#catchUp();
  }

  /** @param {Held} held */
  #row(held) {
    const { table, names, at, ended, puzzle } = held;
    const title = puzzle ? t.puzzle.title : held.title;
    const code = table.toUpperCase();
    const state = ended ? t.tables.ended[ended] : t.ago(Date.now() - at);
    const forget = singleTap(() => this.#forget(held));
    return h(
      "li",
      { key: table, "data-ended": Boolean(ended) },
      h(
        "a.grow",
        { href: `#${table}` },
        h("span", {}, h("strong", {}, title), h("small", {}, state)),
        h("small", {}, puzzle ?? t.list(names)),
      ),
      button(".round", icon("close"), forget, { "aria-label": t.tables.forget(title, code) }),
    );
  }

  render() {
    const count = memory.seats().length;
    const shown = this.#shown();
    if (count === 0) return null;
    const label = this.#all ? t.tables.fewer : t.tables.all(count);
    return [
      h(
        "header",
        {},
        h("h2.kicker", { tabindex: -1 }, t.tables.title),
        (this.#all || shown.length < count) &&
          button(".quiet", label, () => this.#toggle(), { "aria-expanded": this.#all }),
      ),
      h(
        "ul",
        {},
        shown.map((held) => this.#row(held)),
      ),
    ];
  }
}

export const yourTables = define("your-tables", YourTables);
