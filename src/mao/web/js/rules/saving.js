// The table's options and rules as a text file, to keep or to pass on.

/** @import { Refusal, Saved } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { t } from "../text/text.js";
import { copyFrom } from "../ui/clipboard.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";

/** @param {Saved} saved */
function download({ file_name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: file_name }).click();
}

class SavedRules extends Component {
  /** @type {Session | null} */
  session = null;
  /** @type {Saved | Refusal | null} */
  #answer = null;
  /** @type {boolean | null} */
  #copied = null;

  async connectedCallback() {
    const answer = await this.session?.ask({ type: "save" });
    if (answer?.type === "saved" || answer?.type === "refused") this.#answer = answer;
    this.update();
  }

  async #copy() {
    const field = this.querySelector("textarea");
    this.#copied = field && (await copyFrom(field));
    this.update();
  }

  render() {
    const saved = this.#answer;
    if (!saved || !this.session) return null;
    if (saved.type === "refused") return h("p.problem", { role: "alert" }, saved.reason);
    const untold = this.session.view.rules.filter(({ text }) => text === null).length;
    return [
      h("small", {}, t.rulebook.saveHelp),
      h("textarea.rulebook", { readonly: true, value: saved.text, "aria-label": t.rulebook.label }),
      h(untold ? "p.warning" : "small", {}, untold > 0 && icon("lock"), t.rulebook.leftOut(untold)),
      this.#copied === false && h("p.problem", { role: "alert" }, t.rulebook.copyByHand),
      h(
        "div.row",
        {},
        button("", this.#copied ? t.copied : t.copy, () => this.#copy()),
        button(".primary", t.rulebook.download, () => download(saved)),
      ),
    ];
  }
}

const savedRules = define("saved-rules", SavedRules);

/** @param {Session} session */
export const openSaving = (session) => openSheet(t.rulebook.save, () => savedRules({ session }));
