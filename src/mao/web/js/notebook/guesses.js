// Guesses: one is written as a rule would be, and for a lone player the table then judges it.

/** @import { GuessView } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
import { suitSign } from "../cards/suits.js";
import { SUITS } from "../core/cards.js";
import { leadsIn } from "../core/evidence.js";
import { withWordsForGestures } from "../core/hunches.js";
import { memory } from "../net/memory.js";
import { RuleField } from "../rules/rule-field.js";
import { playCues } from "../table/sounds.js";
import { t } from "../text/text.js";
import { button, define, h } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { keepKeyboard, singleTap } from "../ui/taps.js";
import { pileOf } from "./clues.js";
import { hunch } from "./hunch.js";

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
  #made = 0;
  /** @type {GuessView | null} The one just made, until the next is begun. */
  #latest = null;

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
    this.#made++;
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

  #perhapsWords() {
    const { draft, session } = this;
    if (!draft.rule) return null;
    const leads = leadsIn(session.notebook.page?.evidence ?? [], session.history, session.view);
    const meant = withWordsForGestures(draft.rule, leads);
    if (!meant) return null;
    return [h("h3.kicker", {}, t.editor.choices), button(".choice", meant, () => draft.put(meant))];
  }

  render() {
    const { draft, session } = this;
    const { page, pinned } = session.notebook;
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
      pinned
        ? hunch({ session, write: (text) => draft.put(text) }, { key: this.#made })
        : !latest && h("small", {}, t.notebook.guessHelp(page?.judged)),
      h(
        "fieldset.editor",
        { disabled: this.#isJudging, "data-stale": !draft.isRead, onmousedown: keepKeyboard },
        this.textBox(t.notebook.guess),
        // Beside a clue's own chips, these are wanted only to finish a sentence.
        (!pinned || (draft.text && !isWhole)) && this.offers(),
        this.readBack(false),
        this.#perhapsWords(),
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
