// Where a rule is typed or tapped together and read back: for a new rule, and for a guess at one.

/** @import { OfferInfo } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { HONOUR_PREFIX } from "../core/phrases.js";
import { RuleDraft } from "../core/rule-draft.js";
import { t } from "../text/text.js";
import { button, Component, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { singleTap } from "../ui/taps.js";
import { notUnderstood, understood } from "./read-back.js";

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

export class RuleField extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  draft = new RuleDraft(
    (question) => this.session.ask(question),
    () => this.changed(),
  );
  /** The text that its author has called finished, though more could follow. */
  #finished = "";
  /** @type {string | null} The text for which every offer has been asked for. */
  #unfolded = null;

  disconnectedCallback() {
    this.draft.stop();
  }

  get field() {
    return /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
  }

  changed() {
    this.update();
  }

  /** @param {OfferInfo} offer */
  #take({ text, caret }) {
    this.draft.put(text);
    this.querySelector(".offers")?.scrollTo(0, 0);
    this.field.scrollIntoView({ block: "nearest" });
    // The server counts characters, and the field counts halves of emoji.
    const at = [...text].slice(0, caret).join("").length;
    if (at < text.trimEnd().length) this.field.focus();
    if (document.activeElement === this.field) this.field.setSelectionRange(at, at);
  }

  #finish() {
    this.#finished = this.draft.text;
    this.update();
  }

  /** @param {{label: string, placeholder: string}} words */
  textBox({ label, placeholder }) {
    const draft = this.draft;
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#finish();
      if (matchMedia("(pointer: coarse)").matches) this.field.blur();
    };
    return h(
      "div.rule-box",
      // CSS lays this copy of the text under the field, which so grows with it.
      { "data-text": draft.text },
      h("textarea", {
        rows: 2,
        maxlength: Math.max(LONGEST_RULE, draft.text.length),
        enterkeyhint: "done",
        "aria-label": label,
        placeholder,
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

  offers() {
    const { answer, isRead, text } = this.draft;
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
        singleTap(() => this.draft.isRead && this.#take(offer)),
        {
          "aria-disabled": !isRead,
          "data-folded": at >= shown,
        },
      ),
    );
    const more = shown < offers.length && button(".chip.unfold", t.editor.more, unfold);
    return h("div.offers", { role: "group", "aria-label": t.editor.offers }, chips, more);
  }

  /** @param {boolean} offersHonour for a text that the table cannot read */
  readBack(offersHonour) {
    const props = { "aria-live": "polite", "aria-busy": !this.draft.isRead };
    return [
      h("div.read-back", props, this.#reading(offersHonour)),
      this.draft.refusal && h("p.problem", { role: "alert" }, this.draft.refusal),
    ];
  }

  /** @param {boolean} offersHonour */
  #reading(offersHonour) {
    const draft = this.draft;
    const { answer, text } = draft;
    if (!answer || !text.trim()) return null;
    if (answer.reading) return understood(answer);
    const isOver = this.#finished === text || (draft.hasPaused && answer.offers.length === 0);
    if (!isOver || !draft.isRead) {
      const ask = draft.hasPaused && button(".quiet", t.editor.finished, () => this.#finish());
      return h("div.unfinished", {}, h("small.grow", {}, t.editor.unfinished), ask);
    }
    const onHonour = () => draft.put(HONOUR_PREFIX + text.trim());
    const mayBeHonour = offersHonour && !text.startsWith(HONOUR_PREFIX);
    return notUnderstood(answer, (choice) => draft.put(choice), mayBeHonour ? onHonour : null);
  }
}
