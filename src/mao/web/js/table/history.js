/** @import { Notice, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { sentence } from "../cards/playing-card.js";
import { tell, tellDeed } from "../core/story.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";

const PAGE = 300;

/**
 * @param {Notice} notice
 * @param {number} key
 * @param {View} view
 */
function entry(notice, key, view) {
  const parts = tell(notice, view);
  const deed = notice.type === "penalty" && h("small", {}, sentence(tellDeed(notice.deed, view)));
  return parts.length > 0 && h("li", { key, "data-type": notice.type }, sentence(parts), deed);
}

/** All that this seat has seen, newest at the bottom. */
class HistoryList extends Component {
  /** @type {Session | null} */
  session = null;
  #most = PAGE;
  #drawnLength = -1;

  connectedCallback() {
    // So that it can be scrolled from the keyboard.
    this.tabIndex = 0;
  }

  update() {
    // Most updates, such as each letter typed, add nothing to it.
    const length = this.session?.history.length ?? 0;
    if (length !== this.#drawnLength) super.update();
    this.#drawnLength = length;
  }

  render() {
    if (!this.session) return null;
    const { history, view } = this.session;
    const first = Math.max(0, history.length - this.#most);
    const entries = history.slice(first).map((notice, at) => entry(notice, first + at, view));
    const more = () => {
      this.#most += PAGE;
      super.update();
    };
    return h("div", {}, first > 0 && button(".quiet", t.bar.earlier, more), h("ol", {}, entries));
  }
}

export const historyList = define("history-list", HistoryList);
