/** @import { Session } from "../net/session.js" */
import { hashOf, outcomeOf } from "../core/puzzles.js";
import { api, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { copyFrom } from "../ui/clipboard.js";
import { button, Component, define, h } from "../ui/dom.js";

/** A puzzle's link and, once it is over, how it went. No rule is given away. */
class PuzzleShare extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  #home = location.href;
  #remark = "";

  async connectedCallback() {
    // The server knows an address that friends can open, which this page's own may not be.
    const invite = await api.invite(this.session.table).catch((error) => void reasonOf(error));
    this.#home = invite?.link ?? this.#home;
    this.update();
  }

  #text() {
    const { view, notebook } = this.session;
    const code = view.puzzle?.code ?? "";
    const lines = [`${t.puzzle.title} ${code}`];
    if (view.reveal && notebook.page) {
      const outcome = outcomeOf(view, notebook.page);
      const marks = outcome.marks.map((isCracked) => (isCracked ? "🟩" : "⬛")).join("");
      lines.push(`${marks} ${outcome.cracked}/${outcome.marks.length}`, t.puzzle.summary(outcome));
    }
    return [...lines, new URL(hashOf(code), this.#home).href].join("\n");
  }

  async #copy() {
    const field = /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
    this.#remark = (await copyFrom(field)) ? t.copied : t.rulebook.copyByHand;
    this.update();
  }

  render() {
    const text = this.#text();
    // It is rejected when the person closes the share sheet, which needs no remark.
    const share = () => navigator.share({ text }).catch(() => {});
    // On a phone, the figures and the link each take a second row.
    const rows = text.split("\n").length + (this.session.view.reveal ? 2 : 1);
    return [
      h("textarea", { readonly: true, rows, value: text, "aria-label": t.puzzle.shareText }),
      h(
        "div.row",
        {},
        button("", t.copy, () => this.#copy()),
        "share" in navigator && button(".accent", t.invite.share, share),
      ),
      h("small", { role: "status" }, this.#remark || t.puzzle.shareHelp),
    ];
  }
}

export const puzzleShare = define("puzzle-share", PuzzleShare);
