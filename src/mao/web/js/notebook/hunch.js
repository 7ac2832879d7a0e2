// The evidence that a guess starts from stays in sight, with chips to tap the guess together.

/** @import { Clue, Lead } from "../core/evidence.js" */
/** @import { Trait } from "../core/hunches.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { effectsOf, isChosen, sentenceFor, toggled, traitsOf } from "../core/hunches.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { clueButton, leadTitle } from "./clues.js";

/** @type {(label: string, isOn: boolean, choose: () => void) => Content} */
const chip = (label, isOn, choose) =>
  button(".chip", label, choose, { key: label, "aria-pressed": isOn, lang: "en" });

/** @type {(title: string, chips: Content[]) => Content} */
const row = (title, chips) =>
  chips.length > 0 &&
  h("div.hunches", { role: "group", "aria-label": title }, h("small", {}, title), chips);

class Hunch extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  /** @type {(text: string) => void} */
  write = () => {};
  /** @type {Trait[]} */
  #chosen = [];
  #effect = 0;

  /** @param {{lead: Lead, clue: Clue} | null} pinned */
  #pin(pinned) {
    this.session.notebook.pinned = pinned;
    this.#chosen = [];
    this.#effect = 0;
    this.session.changed();
  }

  /**
   * @param {Lead} lead
   * @param {Clue} clue
   */
  #chips(lead, clue) {
    const effects = effectsOf(lead, clue);
    if (effects.length === 0) return null;
    /** @type {(chosen: Trait[], effect: number) => void} */
    const choose = (chosen, effect) => {
      [this.#chosen, this.#effect] = [chosen, effect];
      this.write(sentenceFor(clue.deed, chosen, effects[effect]));
    };
    /** @param {Trait} one */
    const traitChip = (one) =>
      chip(one.label, isChosen(this.#chosen, one), () =>
        choose(toggled(this.#chosen, one), this.#effect),
      );
    const { card, setting } = traitsOf(lead, clue.deed);
    const anyDraw =
      clue.deed.kind === "draw" && chip("any card", false, () => choose([], this.#effect));
    const effectChips = effects.map(({ label }, at) =>
      chip(label, at === this.#effect, () => choose(this.#chosen, at)),
    );
    return [
      row(t.notebook.card, card.map(traitChip)),
      row(t.notebook.on, [...(anyDraw ? [anyDraw] : []), ...setting.map(traitChip)]),
      effects.length > 1 &&
        row(lead.sort === "call" ? t.notebook.what : t.notebook.who, effectChips),
    ];
  }

  connectedCallback() {
    const row = this.querySelector(".clues");
    const tile = /** @type {HTMLElement | null} */ (row?.querySelector('[aria-pressed="true"]'));
    if (row && tile) row.scrollLeft = tile.offsetLeft - (row.clientWidth - tile.offsetWidth) / 2;
  }

  render() {
    const { notebook, view } = this.session;
    if (!notebook.pinned) return null;
    const { lead, clue } = notebook.pinned;
    const tiles = lead.clues.map((one) =>
      clueButton(view, lead, one, () => this.#pin({ lead, clue: one }), {
        "aria-pressed": one === clue,
      }),
    );
    return h(
      "section.lead.pinned",
      {},
      h(
        "header",
        {},
        h("h3.grow", {}, leadTitle(lead)),
        button(".round", icon("close"), () => this.#pin(null), { "aria-label": t.notebook.unpin }),
      ),
      h("div.clues", {}, tiles),
      this.#chips(lead, clue),
    );
  }
}

export const hunch = define("guess-hunch", Hunch);
