import { tableIn } from "../core/codes.js";
import { hashOf, puzzleIn } from "../core/puzzles.js";
import { api, Failure, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { Component, define, form, h, withValue } from "../ui/dom.js";

/** Leads to the table or the puzzle whose code is typed, and keeps a wrong code in the field to be mended. */
class CodeForm extends Component {
  #text = "";
  #problem = "";

  async #submit() {
    const text = this.#text;
    const puzzle = puzzleIn(text);
    if (puzzle) return location.assign(hashOf(puzzle));
    const table = tableIn(text);
    const problem = table ? await this.#lookFor(table) : t.code.needed;
    if (text !== this.#text || !this.isConnected) return;
    if (!problem) location.hash = table;
    this.#problem = problem;
    this.update();
  }

  /** @param {string} table */
  async #lookFor(table) {
    try {
      await api.table(table);
      return "";
    } catch (error) {
      const unknown = error instanceof Failure && error.status === 404;
      return unknown ? t.code.unknown(table.toUpperCase()) : reasonOf(error);
    }
  }

  render() {
    const field = h("input", {
      value: this.#text,
      placeholder: t.code.placeholder,
      "aria-label": t.code.label,
      "aria-invalid": this.#problem !== "",
      autocapitalize: "characters",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      oninput: withValue((text) => {
        this.#text = text;
        this.#problem = "";
        this.update();
      }),
    });
    // Without its hyphen, a puzzle's code cannot be told from a table's that was mistyped.
    const meant = this.#problem && puzzleIn(this.#text.trim().replace(/^./, "$&-"));
    return [
      form(".link", () => this.#submit(), field, h("button.accent.large", {}, t.code.join)),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      meant && h("a.button", { href: hashOf(meant) }, t.puzzle.meant(meant)),
    ];
  }
}

export const codeForm = define("code-form", CodeForm);
