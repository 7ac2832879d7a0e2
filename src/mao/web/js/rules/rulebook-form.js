// Opening a table from a file or from pasted text, which can be mended here until it reads.

/** @import { GameInfo, NewTable } from "#wire" */
import { decode, lineNamed } from "../core/text-file.js";
import { reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { nameForm } from "../screens/name-form.js";
import { t } from "../text/text.js";
import { button, Component, define, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const LARGEST_FILE = 200_000;
const NAMES_A_GAME = /\b(game|title)\s*[:=]/i;

/**
 * @param {HTMLTextAreaElement} field
 * @param {{start: number, end: number}} line
 */
function selectLine(field, { start, end }) {
  // Lines wrap, so only the field itself can say how far down this one ends.
  const text = field.value;
  field.value = text.slice(0, end);
  const below = field.scrollHeight - field.clientHeight;
  field.value = text;
  field.focus();
  field.setSelectionRange(start, end);
  field.scrollTop = below > 0 ? below + field.clientHeight / 3 : 0;
}

class RulebookForm extends Component {
  /** @type {GameInfo[]} */
  games = [];
  /** @type {(request: NewTable) => Promise<unknown>} */
  open = async () => {};
  #text = memory.rulebook();
  #game = "";
  #problem = "";

  /** @param {string} text */
  #write(text) {
    this.#text = text;
    memory.keepRulebook(text);
    this.update();
  }

  /** @param {HTMLInputElement} picker */
  async #load(picker) {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => null));
    // So that the same file, once mended, can be chosen again.
    picker.value = "";
    this.#problem = bytes ? "" : t.rulebook.unreadable(file.name);
    this.#write(bytes ? decode(new Uint8Array(bytes)) : this.#text);
  }

  get #baseGame() {
    return this.#game || (this.games.findLast(({ featured }) => featured)?.game ?? "");
  }

  /** @param {string} name */
  async #submit(name) {
    const rulebook = this.#text;
    this.#problem = "";
    this.update();
    try {
      await this.open({ game: this.#baseGame, name, rulebook });
    } catch (error) {
      this.#problem = reasonOf(error);
      this.update();
      const line = rulebook === this.#text && lineNamed(rulebook, this.#problem);
      const field = this.querySelector("textarea");
      if (line && field) selectLine(field, line);
    }
  }

  #gameChoice() {
    const onchange = withValue((game) => {
      this.#game = game;
    });
    const games = this.games.map(({ game, title }) => h("option", { value: game }, title));
    return h(
      "label.option",
      {},
      h("span.grow", {}, t.rulebook.addTo),
      h("select", { value: this.#baseGame, onchange }, games),
    );
  }

  render() {
    /** @param {Event} event */
    const onchange = (event) => this.#load(/** @type {HTMLInputElement} */ (event.target));
    const choose = () => this.querySelector("input")?.click();
    return [
      h("input", { type: "file", accept: ".txt,.md,text/plain", hidden: true, onchange }),
      h(
        "div.beside",
        {},
        h("small.grow", {}, t.rulebook.intro),
        button("", [icon("file"), t.rulebook.choose], choose),
      ),
      h("textarea.rulebook", {
        value: this.#text,
        placeholder: t.rulebook.placeholder,
        "aria-label": t.rulebook.label,
        "aria-invalid": this.#problem !== "",
        spellcheck: "false",
        autocapitalize: "none",
        oninput: withValue((text) => this.#write(text)),
      }),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      this.#text.trim() && !NAMES_A_GAME.test(this.#text) && this.#gameChoice(),
      nameForm({ label: t.front.openTable, comesFirst: false, use: (name) => this.#submit(name) }),
    ];
  }
}

export const rulebookForm = define("rulebook-form", RulebookForm);
