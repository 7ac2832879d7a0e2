// Guesses: one is written as a rule would be, and for a lone player the table then judges it.

/** @import { GuessView } from "#wire" */
/** @import { Clue, Lead } from "../core/evidence.js" */
/** @import { Content } from "../ui/dom.js" */
import { suitSign } from "../cards/suits.js";
import { SUITS } from "../core/cards.js";
import { causesOf, effectsOf } from "../core/hunches.js";
import { memory } from "../net/memory.js";
import { RuleField } from "../rules/rule-field.js";
import { playCues } from "../table/sounds.js";
import { t } from "../text/text.js";
import { button, define, h } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { keepKeyboard, singleTap } from "../ui/taps.js";
import { clueButton, leadTitle, pileOf } from "./clues.js";

const CONFETTI = 16;
const SIGNS = /** @type {const} */ ({ right: "unlock", wrong: "close", known: "rules" });

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) =>
    h("i", { vars: { turn: at / CONFETTI, far: 1 + (at % 3) / 2 } }, suitSign(SUITS[at % 4])),
  );
  return h("span.confetti", { "aria-hidden": true }, pieces);
}

/**
 * @param {GuessView} guess
 * @param {Content} [tools]
 */
function guessLines({ text, verdict, counter }, tools) {
  const words = t.notebook.verdict[verdict ?? "kept"];
  return [
    h(
      "header",
      {},
      icon(verdict ? SIGNS[verdict] : "notebook"),
      h("strong.grow", {}, words),
      tools,
    ),
    h("p.guessed", { lang: "en" }, text),
    counter &&
      h(
        "p.counter",
        {},
        counter.cards.length > 0 && pileOf(counter.cards),
        h("span.grow", {}, counter.text),
      ),
  ];
}

class Guesses extends RuleField {
  #isJudging = false;
  /** @type {GuessView | null} The one just made, until the next is begun. */
  #latest = null;
  /** Which of the pinned clue's halves are chosen. */
  #hunch = { cause: -1, effect: 0 };

  connectedCallback() {
    this.draft.isGuess = true;
    this.draft.put(memory.guessAt(this.session.table));
  }

  changed() {
    memory.keepGuess(this.session.table, this.draft.text);
    if (this.draft.text) this.#latest = null;
    this.update();
  }

  async #guess() {
    const { draft, session } = this;
    if (!draft.rule || this.#isJudging) return;
    this.#isJudging = true;
    this.update();
    const made = await session.notebook.guess(draft.rule);
    this.#isJudging = false;
    if (typeof made === "string") {
      draft.refusal = made;
      return this.update();
    }
    this.#latest = made;
    this.#hunch.cause = -1;
    // After a wrong guess the same cards are wanted for the next.
    if (made.verdict !== "wrong") session.notebook.pinned = null;
    if (made.verdict === "right") playCues(["win"]);
    draft.put("");
    const shown = this.querySelector(".latest");
    focusOn(shown);
    shown?.scrollIntoView({ block: "nearest" });
  }

  /** @param {GuessView} guess */
  async #strike({ text }) {
    const { session } = this;
    await session.tell({ type: "act", action: { type: "strike_guess", text } });
    session.notebook.refresh();
  }

  /** @param {{lead: Lead, clue: Clue} | null} pinned */
  #pin(pinned) {
    this.session.notebook.pinned = pinned;
    this.#hunch = { cause: -1, effect: 0 };
    this.update();
  }

  /**
   * The cards that the guess is about stay in sight, with what is true of the chosen one.
   * @param {{lead: Lead, clue: Clue}} pinned
   */
  #pinned({ lead, clue }) {
    const [causes, effects] = [causesOf(clue.deed), effectsOf(lead, clue)];
    const { cause, effect } = this.#hunch;
    /** @type {(cause: number, effect: number) => string | null} */
    const sentence = (cause, effect) => (cause < 0 ? null : effects[effect].after(causes[cause]));
    /** @type {(label: string, isOn: boolean, cause: number, effect: number) => Content} */
    const chip = (label, isOn, cause, effect) => {
      const choose = () => {
        this.#hunch = { cause, effect };
        const text = sentence(cause, effect);
        if (text === null) return this.update();
        this.draft.put(text);
      };
      return button(".chip", label, choose, { "aria-pressed": isOn, lang: "en" });
    };
    /** @type {(title: string, chips: Content[]) => Content} */
    const row = (title, chips) =>
      h("div.hunches", { role: "group", "aria-label": title }, h("small", {}, title), chips);
    const others = lead.clues.toReversed().filter((other) => other !== clue);
    const tiles = [clue, ...others].map((one) =>
      clueButton(this.session.view, lead, one, () => this.#pin({ lead, clue: one }), {
        key: lead.clues.indexOf(one),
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
      h("div.clues", { key: lead.clues.indexOf(clue) }, tiles),
      causes.length > 0 && [
        effects.length > 1 &&
          row(
            lead.sort === "call" ? t.notebook.what : t.notebook.who,
            effects.map(({ label }, at) => chip(label, at === effect, cause, at)),
          ),
        row(
          t.notebook.when,
          causes.map(
            ({ label }, at) => sentence(at, effect) && chip(label, at === cause, at, effect),
          ),
        ),
      ],
    );
  }

  /** @param {GuessView} guess */
  #earlier(guess) {
    const { text, verdict } = guess;
    const change = () => {
      this.draft.put(text);
      this.field.focus();
    };
    const strike = singleTap(() => this.#strike(guess));
    const tools = verdict !== "right" && [
      button(".quiet", t.notebook.change, change, { "aria-description": text }),
      button(".quiet", t.notebook.strike, strike, { "aria-description": text }),
    ];
    return h("li.guess", { key: text, "data-verdict": verdict }, guessLines(guess, tools));
  }

  render() {
    const { draft } = this;
    const { page, pinned } = this.session.notebook;
    const latest = this.#latest;
    const earlier = page?.guesses.filter(({ text }) => text !== latest?.text).toReversed() ?? [];
    const label = page?.judged ? t.notebook.check : t.notebook.keep;
    const isWhole = Boolean(draft.answer?.reading) && draft.text.trim() !== "";
    return [
      latest &&
        h(
          "div.guess.latest",
          { key: latest.text, "data-verdict": latest.verdict, role: "status" },
          latest.verdict === "right" && confetti(),
          guessLines(latest),
        ),
      pinned ? this.#pinned(pinned) : !latest && h("small", {}, t.notebook.guessHelp(page?.judged)),
      h(
        "fieldset.editor",
        { disabled: this.#isJudging, "data-stale": !draft.isRead, onmousedown: keepKeyboard },
        this.textBox(t.notebook.guess),
        // Beside a clue's own chips, those for an empty field would only be in the way.
        (draft.text || !pinned) && this.offers(),
        this.readBack(false),
        isWhole &&
          button(
            ".primary.large.submit",
            this.#isJudging ? t.editor.vetting : label,
            singleTap(() => this.#guess()),
            { "aria-disabled": !draft.rule },
          ),
      ),
      earlier.length > 0 && [
        h("h3.kicker", {}, t.notebook.earlier),
        h(
          "ul.stack",
          { "aria-label": t.notebook.earlier },
          earlier.map((guess) => this.#earlier(guess)),
        ),
      ],
    ];
  }
}

export const guesses = define("guess-list", Guesses);
