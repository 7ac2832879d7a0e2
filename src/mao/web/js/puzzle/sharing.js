/** @import { Invite } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { hashOf, outcomeOf } from "../core/puzzles.js";
import { api, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { copyFrom } from "../ui/clipboard.js";
import { button, Component, define, h } from "../ui/dom.js";

/** A puzzle's link and, once it is over, how it went. No rule is given away. */
class PuzzleShare extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  /** @type {Invite | null} */
  #invite = null;
  #remark = "";

  connectedCallback() {
    // The server knows an address that friends can open, which this page's own may not be.
    this.#load(api.invite);
  }

  /** @param {(table: string) => Promise<Invite>} request */
  async #load(request) {
    try {
      this.#invite = await request(this.session.table);
      this.#remark = "";
    } catch (error) {
      this.#remark = reasonOf(error);
    }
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
    return [...lines, new URL(hashOf(code), this.#invite?.link ?? location.href).href].join("\n");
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
    const { reach = "public", can_open } = this.#invite ?? {};
    return [
      h("textarea", { readonly: true, rows, value: text, "aria-label": t.puzzle.shareText }),
      h(
        "div.row",
        {},
        button("", t.copy, () => this.#copy()),
        "share" in navigator && button(".accent", t.invite.share, share),
      ),
      h("small", { role: "status" }, this.#remark || t.puzzle.shareHelp),
      reach !== "public" && h("small", {}, h("b", {}, t.invite.reach[reach])),
      can_open && button(".accent", t.invite.open, () => this.#load(api.openToNetwork)),
    ];
  }
}

export const puzzleShare = define("puzzle-share", PuzzleShare);
