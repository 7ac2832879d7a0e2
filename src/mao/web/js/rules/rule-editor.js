// A rule is typed or tapped together, and only the table's reading of it can be handed in.

/** @import { Action } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { button, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { keepKeyboard, singleTap } from "../ui/taps.js";
import { ruleGallery } from "./gallery.js";
import { exampleList } from "./read-back.js";
import { RuleField } from "./rule-field.js";
import { tryOut } from "./try-out.js";

class RuleEditor extends RuleField {
  /** What the editor opens with: a rule that was sent back. */
  first = "";
  #handingIn = false;
  connectedCallback() {
    this.draft.put(memory.ruleAt(this.session.table) || this.first);
  }

  changed() {
    if (!this.#handingIn) memory.keepRule(this.session.table, this.draft.text);
    this.update();
  }

  /**
   * @param {string} title
   * @param {() => Content} body
   */
  #open(title, body) {
    // Or closing the sheet would bring the keyboard back.
    this.field.blur();
    openSheet(title, () => (this.isConnected ? body() : null));
  }

  #browse() {
    /** @param {string} text */
    const choose = (text) => {
      closeSheet();
      this.draft.put(text);
    };
    this.#open(t.gallery.title, () => ruleGallery({ choose }));
  }

  /** @param {string[]} cards */
  #tryFrom(cards) {
    const { session } = this;
    const rule = this.draft.rule;
    if (rule) this.#open(t.tryOut.title, () => tryOut({ session, rule, cards }));
  }

  /** @param {Action} action */
  async #handIn(action) {
    this.#handingIn = true;
    this.draft.refusal = "";
    this.update();
    const answer = await this.session.ask({ type: "act", action });
    this.#handingIn = false;
    if (answer.type === "refused") this.draft.refusal = answer.reason;
    // A draft that was passed over for any rule, or for none, waits for its next chance.
    else if (action.type === "propose") memory.keepRule(this.session.table, "");
    this.update();
  }

  /** These stay in place while a newer text is read, but cannot be used until it has been. */
  #withReading() {
    const { answer, rule, text } = this.draft;
    if (!answer?.reading || answer.reason || !text.trim()) return null;
    const { examples } = answer;
    const first = examples.find(({ applies, cards }) => applies && cards.length > 0);
    const handIn = singleTap(() => rule && this.#handIn({ type: "propose", text: rule }));
    return [
      h(
        "div.hand-in",
        {},
        button(".large", t.editor.tryIt, () => this.#tryFrom(first?.cards ?? []), {
          disabled: !rule,
        }),
        button(
          ".primary.large.grow",
          this.#handingIn ? t.editor.vetting : t.editor.handIn,
          handIn,
          { disabled: !rule },
        ),
      ),
      exampleList(examples, (cards) => this.#tryFrom(cards)),
    ];
  }

  render() {
    const draft = this.draft;
    return h(
      "fieldset.editor",
      { disabled: this.#handingIn, "data-stale": !draft.isRead, onmousedown: keepKeyboard },
      // Above the text, where they stay put however long its reading is.
      h(
        "div.ideas.row",
        {},
        button("", [icon("search"), t.editor.browse], () => this.#browse()),
        button("", [icon("dice"), t.editor.surprise], () => draft.surprise()),
      ),
      this.textBox(t.editor),
      this.offers(),
      this.readBack(true),
      this.#withReading(),
      h(
        "div.ways-out.row",
        {},
        button(
          ".quiet",
          t.editor.take,
          singleTap(() => this.#handIn({ type: "take_rule" })),
        ),
        button(
          ".quiet",
          t.editor.skip,
          singleTap(() => this.#handIn({ type: "skip_rule" })),
        ),
      ),
    );
  }
}

export const ruleEditor = define("rule-editor", RuleEditor);
