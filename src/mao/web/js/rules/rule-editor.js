// A rule is read back while it is typed, and only that reading can be handed in.

/** @import { Action, ExampleInfo, Reading } from "#wire" */
/** @import { Answer } from "../net/connection.js" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { HONOUR_PREFIX } from "../core/phrases.js";
import { t } from "../text/text.js";
import { button, Component, define, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const PAUSE_MS = 350;
const LONGEST_RULE = 400;

/** @param {ExampleInfo} example */
function exampleRow({ cards, applies, text }) {
  const shown = cards.map((card) => playingCard(card));
  return h(
    "li",
    { "data-applies": applies },
    icon(applies ? "tick" : "close"),
    h("span.grow", {}, text),
    h("span.little-cards", {}, shown),
  );
}

class RuleEditor extends Component {
  /** @type {Session | null} */
  session = null;
  /** What the editor opens with: a rule that was sent back. */
  first = "";
  #text = "";
  /** @type {Pick<Reading, "reading" | "reason" | "examples"> | null} */
  #result = null;
  /** Counts the edits, so that a late answer about older text is dropped. */
  #edit = 0;
  #reading = false;
  #handingIn = false;
  #refusal = "";
  #timer = 0;

  connectedCallback() {
    if (this.first) this.#write(this.first, 0);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #beginEdit() {
    clearTimeout(this.#timer);
    this.#refusal = "";
    this.#reading = true;
    return ++this.#edit;
  }

  /**
   * @param {string} text
   * @param {number} pause
   */
  #write(text, pause) {
    const edit = this.#beginEdit();
    this.#text = text;
    if (!text.trim()) return this.#show(undefined);
    this.#timer = window.setTimeout(async () => {
      const answer = await this.session?.ask({ type: "read", text });
      if (edit === this.#edit) this.#show(answer);
    }, pause);
    this.update();
  }

  async #suggest() {
    const edit = this.#beginEdit();
    this.update();
    const answer = await this.session?.ask({ type: "suggest" });
    if (edit !== this.#edit) return;
    if (answer?.type === "reading" && answer.reading) this.#text = answer.reading;
    this.#show(answer);
  }

  /** @param {Answer | undefined} answer */
  #show(answer) {
    this.#reading = false;
    this.#result = answer?.type === "reading" ? answer : null;
    if (answer?.type === "refused") this.#refusal = answer.reason;
    this.update();
  }

  /** @param {Action} action */
  async #handIn(action) {
    this.#handingIn = true;
    this.#refusal = "";
    this.update();
    const answer = await this.session?.ask({ type: "act", action });
    this.#handingIn = false;
    if (answer?.type === "refused") this.#refusal = answer.reason;
    this.update();
  }

  #readBack() {
    if (!this.#result) return null;
    const { reading, reason, examples } = this.#result;
    const onHonour = () => this.#write(HONOUR_PREFIX + this.#text.trim(), 0);
    return [
      reading && [h("h3.kicker", {}, t.editor.readAs), h("blockquote", {}, reading)],
      reason && h("p.problem", {}, reason),
      !reason && examples.length > 0 && h("ul.examples", {}, examples.map(exampleRow)),
      !reading &&
        !this.#text.startsWith(HONOUR_PREFIX) && [
          button("", t.editor.onHonour, onHonour),
          h("small", {}, t.editor.honourHelp),
        ],
    ];
  }

  #starters() {
    const starters = t.editor.starters.map((text) =>
      button(".starter", text, () => this.#write(text, 0)),
    );
    return h("div.starters", {}, h("h3.kicker", {}, t.editor.startFrom), starters);
  }

  render() {
    const disabled = this.#handingIn;
    const reading = this.#result?.reason ? null : this.#result?.reading;
    const empty = !this.#text.trim();
    const field = h("textarea", {
      rows: 2,
      maxlength: LONGEST_RULE,
      "aria-label": t.editor.label,
      placeholder: t.editor.placeholder,
      value: this.#text,
      oninput: withValue((text) => this.#write(text, PAUSE_MS)),
    });
    const take = () => this.#handIn({ type: "take_rule" });
    return [
      field,
      h("div.read-back", { "aria-live": "polite", "aria-busy": this.#reading }, this.#readBack()),
      this.#refusal && h("p.problem", { role: "alert" }, this.#refusal),
      reading &&
        button(
          ".primary.large",
          disabled ? t.editor.vetting : t.editor.handIn,
          () => this.#handIn({ type: "propose", text: reading }),
          { disabled: disabled || this.#reading },
        ),
      h(
        "div.row",
        {},
        button("", t.editor.surprise, () => this.#suggest(), { disabled }),
        button(empty ? ".primary" : "", t.editor.take, take, { key: "take", disabled }),
      ),
      empty && this.#starters(),
      button(".quiet", t.editor.skip, () => this.#handIn({ type: "skip_rule" }), { disabled }),
    ];
  }
}

export const ruleEditor = define("rule-editor", RuleEditor);
