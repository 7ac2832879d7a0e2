// Rules to take as they are, or to adapt.

/** @import { Exhibit } from "#wire" */
import { search } from "../core/search.js";
import { api, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { button, Component, define, h, withValue } from "../ui/dom.js";

class RuleGallery extends Component {
  /** @type {(text: string) => void} */
  choose = () => {};
  /** @type {Exhibit[]} */
  #exhibits = [];
  #problem = "";
  #sought = "";
  #topic = "";

  connectedCallback() {
    this.#load();
  }

  async #load() {
    try {
      this.#exhibits = await api.gallery();
      this.#problem = "";
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.update();
  }

  /**
   * A search looks in every topic, so the one always replaces the other.
   * @param {string} sought
   * @param {string} topic
   */
  #narrow(sought, topic) {
    this.#sought = sought;
    this.#topic = topic;
    this.update();
    this.querySelector(".exhibits")?.scrollTo(0, 0);
  }

  render() {
    if (this.#problem) {
      const again = button("", t.tryAgain, () => this.#load());
      return [h("p.problem", { role: "alert" }, this.#problem), again];
    }
    const topics = ["", ...new Set(this.#exhibits.map(({ topic }) => topic))].map((topic) =>
      button(".chip", topic || t.gallery.all, () => this.#narrow("", topic), {
        "aria-pressed": topic === this.#topic,
      }),
    );
    const found = search(this.#exhibits, this.#sought)
      .filter(({ topic }) => !this.#topic || topic === this.#topic)
      .map(({ title, text }) =>
        button(".exhibit", [h("strong", {}, title), h("span", {}, text)], () => this.choose(text), {
          key: text,
        }),
      );
    const nothing = this.#exhibits.length > 0 && found.length === 0;
    return [
      h("input", {
        type: "search",
        value: this.#sought,
        placeholder: t.gallery.placeholder,
        "aria-label": t.gallery.search,
        oninput: withValue((sought) => this.#narrow(sought, "")),
      }),
      h("div.topics", { role: "group", "aria-label": t.gallery.topics }, topics),
      h("div.exhibits", {}, found, nothing && h("p.muted", { role: "status" }, t.gallery.nothing)),
    ];
  }
}

export const ruleGallery = define("rule-gallery", RuleGallery);
