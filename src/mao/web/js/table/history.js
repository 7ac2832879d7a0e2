/** @import { Notice, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { sentence } from "../cards/playing-card.js";
import { chronicle, tellDeed } from "../core/story.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

const PAGE = 300;

/**
 * @param {ReturnType<typeof chronicle>[number]} line
 * @param {number} first where in the history the lines begin
 * @param {View} view
 */
function entry({ at, notice, parts }, first, view) {
  const deed = notice.type === "penalty" && h("small", {}, sentence(tellDeed(notice.deed, view)));
  return h("li", { key: first + at, "data-type": notice.type }, sentence(parts), deed);
}

/** All that this seat has seen, newest at the bottom. */
class HistoryList extends Component {
  /** @type {Session | null} */
  session = null;
  #most = PAGE;
  /** @type {Notice | undefined} */
  #newest;

  connectedCallback() {
    // So that it can be scrolled from the keyboard.
    this.tabIndex = 0;
    this.role = "group";
    this.ariaLabel = t.bar.history;
  }

  update() {
    // Most updates, such as each letter typed, add nothing to it.
    const newest = this.session?.history.at(-1);
    if (newest !== this.#newest) super.update();
    this.#newest = newest;
  }

  render() {
    if (!this.session) return null;
    const { history, view } = this.session;
    const first = Math.max(0, history.length - this.#most);
    const entries = chronicle(history.slice(first), view).map((line) => entry(line, first, view));
    const more = () => {
      this.#most += PAGE;
      super.update();
    };
    return h("div", {}, first > 0 && button(".quiet", t.bar.earlier, more), h("ol", {}, entries));
  }
}

export const historyList = define("history-list", HistoryList);

/** @param {Session} session */
export const openHistory = (session) => openSheet(t.bar.history, () => historyList({ session }));
