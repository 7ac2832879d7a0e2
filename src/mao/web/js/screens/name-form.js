import { reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { Component, define, form, h, withValue } from "../ui/dom.js";

/** Asks for a name, and keeps it in the field if the server turns it down. */
class NameForm extends Component {
  label = "";
  /** @type {(name: string) => Promise<unknown>} */
  use = async () => {};
  /** @type {(name: string) => {text: string, label?: string} | null} on a name as it is typed */
  remark = () => null;
  /** With nothing to do before it, the field may bring up the keyboard at once. */
  comesFirst = true;
  #name = memory.name();
  #problem = "";
  #busy = false;

  connectedCallback() {
    if (this.comesFirst && !this.#name) this.querySelector("input")?.focus();
  }

  async #submit() {
    const name = this.#name.trim();
    this.#problem = name ? "" : t.join.nameNeeded;
    if (!name || this.#busy) return this.update();
    this.#busy = true;
    this.update();
    try {
      await this.use(name);
      memory.keepName(name);
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.#busy = false;
    this.update();
  }

  render() {
    const field = h("input", {
      value: this.#name,
      autofocus: this.comesFirst && !memory.name(),
      autocomplete: "nickname",
      enterkeyhint: "go",
      oninput: withValue((name) => {
        this.#name = name;
        this.#problem = "";
        this.update();
      }),
    });
    const remark = this.remark(this.#name);
    return form(
      ".stack",
      () => this.#submit(),
      h("label.field", {}, t.join.yourName, field),
      h("small.remark", { role: "status" }, !this.#problem && remark?.text),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      h("button.primary.large", { "aria-disabled": this.#busy }, remark?.label ?? this.label),
    );
  }
}

export const nameForm = define("name-form", NameForm);
