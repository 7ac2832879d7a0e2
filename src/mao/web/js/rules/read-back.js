// What the table makes of a draft: its reading with examples, or why there is none.

/** @import { ExampleInfo, Reading } from "#wire" */
import { playingCard } from "../cards/playing-card.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {Reading} answer */
export function understood({ reading, reason, warnings }) {
  return [
    h("blockquote", {}, h("small", {}, t.editor.readAs), reading),
    reason && h("p.problem", {}, reason),
    warnings.map((warning) => h("p.warning", {}, icon("warning"), warning)),
  ];
}

/**
 * @param {Reading} answer
 * @param {(text: string) => void} choose
 * @param {(() => void) | null} onHonour
 */
export function notUnderstood({ reason, choices }, choose, onHonour) {
  return [
    h("p.puzzled", {}, reason),
    choices.length > 0 && h("h3.kicker", {}, t.editor.choices),
    choices.map((choice) => button(".choice", choice, () => choose(choice), { key: choice })),
    onHonour &&
      h(
        "div.honour",
        {},
        button("", t.editor.onHonour, onHonour),
        h("small", {}, t.editor.honourHelp),
      ),
  ];
}

/**
 * @param {ExampleInfo[]} examples
 * @param {(cards: string[]) => void} tryFrom
 */
export function exampleList(examples, tryFrom) {
  const rows = examples.map(({ cards, applies, text }) => {
    const shown = [
      icon(applies ? "tick" : "close"),
      h("span.grow", {}, text),
      h(
        "span.little-cards",
        { "aria-hidden": true },
        cards.map((card) => playingCard(card)),
      ),
    ];
    const row =
      cards.length > 0
        ? button(".example", shown, () => tryFrom(cards), { title: t.editor.tryIt })
        : h("p.example", {}, shown);
    return h("li", { "data-applies": applies }, row);
  });
  return h("ul.examples", { "aria-label": t.editor.examples }, rows);
}
