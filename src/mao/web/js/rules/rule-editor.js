// A rule is typed or tapped together, and only the table's reading of it can be handed in.

/** @import { Action, OfferInfo } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { HONOUR_PREFIX } from "../core/phrases.js";
import { RuleDraft } from "../core/rule-draft.js";
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { button, Component, define, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { keepKeyboard, singleTap } from "../ui/taps.js";
import { ruleGallery } from "./gallery.js";
import { exampleList, notUnderstood, understood } from "./read-back.js";
import { tryOut } from "./try-out.js";

const LONGEST_RULE = 400;

// In letters. Offers matter most while a rule is being built, and least once it is whole.
const OFFER_ROOM = { empty: 110, begun: 230, whole: 30 };
const CHIP_PADDING = 4;

/**
 * How many offers to show before "More".
 * @param {OfferInfo[]} offers
 * @param {number} room
 */
function fitting(offers, room) {
  let used = 0;
  const count = offers.findIndex(({ label }) => {
    used += label.length + CHIP_PADDING;
    return used > room;
  });
  return count < 0 || count === offers.length - 1 ? offers.length : count;
}

class RuleEditor extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  /** What the editor opens with: a rule that was sent back. */
  first = "";
  #draft = new RuleDraft(
    (question) => this.session.ask(question),
    () => this.#changed(),
  );
  #handingIn = false;
  /** The text that its author has called finished, though more could follow. */
  #finished = "";
  /** @type {string | null} The text for which every offer has been asked for. */
  #unfolded = null;

  connectedCallback() {
    this.#draft.put(memory.ruleAt(this.session.table) || this.first);
  }

  disconnectedCallback() {
    this.#draft.stop();
  }

  get #field() {
    return /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
  }

  #changed() {
    if (!this.#handingIn) memory.keepRule(this.session.table, this.#draft.text);
    this.update();
  }

  /** @param {OfferInfo} offer */
  #take({ text, caret }) {
    this.#draft.put(text);
    this.querySelector(".offers")?.scrollTo(0, 0);
    this.#field.scrollIntoView({ block: "nearest" });
    // The server counts characters, and the field counts halves of emoji.
    const at = [...text].slice(0, caret).join("").length;
    if (at < text.trimEnd().length) this.#field.focus();
    if (document.activeElement === this.#field) this.#field.setSelectionRange(at, at);
  }

  #finish() {
    this.#finished = this.#draft.text;
    this.update();
  }

  /**
   * @param {string} title
   * @param {() => Content} body
   */
  #open(title, body) {
    // Or closing the sheet would bring the keyboard back.
    this.#field.blur();
    openSheet(title, () => (this.isConnected ? body() : null));
  }

  #browse() {
    /** @param {string} text */
    const choose = (text) => {
      closeSheet();
      this.#draft.put(text);
    };
    this.#open(t.gallery.title, () => ruleGallery({ choose }));
  }

  /** @param {string[]} cards */
  #tryFrom(cards) {
    const { session } = this;
    const rule = this.#draft.rule;
    if (rule) this.#open(t.tryOut.title, () => tryOut({ session, rule, cards }));
  }

  /** @param {Action} action */
  async #handIn(action) {
    this.#handingIn = true;
    this.#draft.refusal = "";
    this.update();
    const answer = await this.session.ask({ type: "act", action });
    this.#handingIn = false;
    if (answer.type === "refused") this.#draft.refusal = answer.reason;
    // A draft that was passed over for any rule, or for none, waits for its next chance.
    else if (action.type === "propose") memory.keepRule(this.session.table, "");
    this.update();
  }

  #textBox() {
    const draft = this.#draft;
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#finish();
      if (matchMedia("(pointer: coarse)").matches) this.#field.blur();
    };
    return h(
      "div.rule-box",
      // CSS lays this copy of the text under the field, which so grows with it.
      { "data-text": draft.text },
      h("textarea", {
        rows: 2,
        maxlength: Math.max(LONGEST_RULE, draft.text.length),
        enterkeyhint: "done",
        "aria-label": t.editor.label,
        placeholder: t.editor.placeholder,
        value: draft.text,
        oninput: withValue((text) => draft.type(text)),
        onkeydown,
      }),
      button(".round", icon("undo"), () => draft.undo(), {
        "aria-label": t.undo,
        disabled: !draft.canUndo,
      }),
    );
  }

  #offers() {
    const { answer, isRead, text } = this.#draft;
    const offers = answer?.offers ?? [];
    const room = OFFER_ROOM[answer?.reading ? "whole" : text ? "begun" : "empty"];
    const shown = this.#unfolded === text ? offers.length : fitting(offers, room);
    const unfold = () => {
      this.#unfolded = text;
      this.update();
    };
    // An offer holds the whole draft, so an old one would undo what was typed since.
    const chips = offers.map((offer, at) =>
      button(
        ".chip",
        offer.label,
        singleTap(() => this.#draft.isRead && this.#take(offer)),
        {
          "aria-disabled": !isRead,
          "data-folded": at >= shown,
        },
      ),
    );
    const more = shown < offers.length && button(".chip.unfold", t.editor.more, unfold);
    return h("div.offers", { role: "group", "aria-label": t.editor.offers }, chips, more);
  }

  #readBack() {
    const draft = this.#draft;
    const { answer, text } = draft;
    if (!answer || !text.trim()) return null;
    if (answer.reading) return understood(answer);
    const isOver = this.#finished === text || (draft.hasPaused && answer.offers.length === 0);
    if (!isOver || !draft.isRead) {
      const ask = draft.hasPaused && button(".quiet", t.editor.finished, () => this.#finish());
      return h("div.unfinished", {}, h("small.grow", {}, t.editor.unfinished), ask);
    }
    const onHonour = () => draft.put(HONOUR_PREFIX + text.trim());
    const isHonour = text.startsWith(HONOUR_PREFIX);
    return notUnderstood(answer, (choice) => draft.put(choice), isHonour ? null : onHonour);
  }

  /** These stay in place while a newer text is read, but cannot be used until it has been. */
  #withReading() {
    const { answer, rule, text } = this.#draft;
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
    const draft = this.#draft;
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
      this.#textBox(),
      this.#offers(),
      h("div.read-back", { "aria-live": "polite", "aria-busy": !draft.isRead }, this.#readBack()),
      draft.refusal && h("p.problem", { role: "alert" }, draft.refusal),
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
