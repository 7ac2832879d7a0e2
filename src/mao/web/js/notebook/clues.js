// The evidence: for each call, the cards that led to it, side by side.

/** @import { View } from "#wire" */
/** @import { Clue, Lead } from "../core/evidence.js" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { isExplained, leadsIn } from "../core/evidence.js";
import { nameOf } from "../core/seating.js";
import { spoken, tellDeed } from "../core/story.js";
import { gestureName } from "../core/vocabulary.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const AT_FIRST = 9;
const ONCE_KNOWN = 3;

/** @param {Lead} lead */
const sighting = ({ sort, text }) =>
  sort === "call" ? text : t.notebook.seen[sort](sort === "gesture" ? gestureName(text) : text);

/** @param {Lead} lead */
export const leadTitle = (lead) => lead.call ?? sighting(lead);

/**
 * The top of the pile, with the last card standing out if it is the one just played.
 * @param {readonly (string | null)[]} cards null for one that was drawn
 */
export function pileOf(cards, isPlayed = true) {
  const drawn = cards.map((card) => playingCard(card));
  return h("span.clue-cards", { "data-played": isPlayed }, drawn);
}

/**
 * @param {View} view
 * @param {Lead} lead
 * @param {Clue} clue
 * @param {() => void} choose
 * @param {object} [props]
 */
export function clueButton(view, lead, { deed, seat, cost }, choose, props) {
  const { kind, card, beneath = [], words, left = 0 } = deed;
  const isMove = kind === "play" || kind === "draw";
  const name = seat === view.you ? t.round.you : nameOf(view, seat);
  const after =
    deed.seat === view.you ? t.notebook.afterYou : t.notebook.after(nameOf(view, deed.seat));
  const detail = [
    seat !== deed.seat && after,
    kind === "play" && t.notebook.left(left),
    kind === "draw" && t.notebook.drew,
    !isMove && (words ? t.tryOut.words(words) : spoken(tellDeed({ ...deed, beneath: [] }, view))),
  ].filter(Boolean);
  const happened = cost === null ? sighting(lead) : t.notebook.penalty(t.cards(cost));
  const pile = pileOf(isMove ? [...beneath, card ?? null] : beneath, isMove);
  const mark = h("b", { "aria-hidden": true }, cost === null ? icon("tick") : `+${cost}`);
  const shown = [
    h("span.unseen", {}, `${spoken(tellDeed(deed, view))}. ${happened}:`),
    h("span.pictured", { "aria-hidden": true }, pile),
    h("span.whose", {}, mark, h("bdi", {}, name)),
    detail.map((words) => h("small", {}, words)),
  ];
  return button(".clue", shown, choose, { "data-penalty": cost !== null, ...props });
}

class ClueList extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
  /** @type {(lead: Lead, clue: Clue) => void} */
  choose = () => {};
  /** @type {Set<string>} */
  #unfolded = new Set();
  /** @type {unknown[]} */
  #drawnFrom = [];

  update() {
    // Most updates, such as each letter typed at the table beside it, add nothing to it.
    const { history, notebook, view } = this.session;
    const from = [history.at(-1), notebook.page, view.rules];
    if (from.some((one, at) => one !== this.#drawnFrom[at])) super.update();
    this.#drawnFrom = from;
  }

  /**
   * @param {Lead} lead
   * @param {boolean} isKnown
   */
  #lead(lead, isKnown) {
    const { key, clues } = lead;
    const most = this.#unfolded.has(key) ? clues.length : isKnown ? ONCE_KNOWN : AT_FIRST;
    const unfold = () => {
      this.#unfolded.add(key);
      super.update();
    };
    // Old sightings are left out first, and then old penalties.
    const penalties = clues.filter(({ cost }) => cost !== null).reverse();
    const kept = [...penalties, ...clues.slice(penalties.length).reverse()].slice(0, most);
    const tiles = clues
      .filter((clue) => kept.includes(clue))
      .map((clue) => clueButton(this.session.view, lead, clue, () => this.choose(lead, clue)));
    return h(
      "section.lead",
      { key, "data-known": isKnown, "aria-label": leadTitle(lead) },
      h(
        "header",
        {},
        h("h3.grow", {}, leadTitle(lead), isKnown && h("small", {}, t.notebook.explained)),
        most < clues.length && button(".quiet", t.tables.all(clues.length), unfold),
      ),
      h("div.clues", {}, tiles),
    );
  }

  render() {
    const { history, notebook, view } = this.session;
    // A guided table hides no rule, so there is nothing to be read from what happens at it.
    const seen = view.procedure.referee === "guided" ? [] : history;
    const leads = leadsIn(notebook.page?.evidence ?? [], seen, view);
    if (leads.length === 0) return h("p.blank", {}, icon("search"), t.notebook.noEvidence);
    const clauses = [...view.clauses, ...(notebook.page?.progress?.cracked ?? [])];
    const known = [...view.rules.map(({ text }) => text ?? ""), ...clauses.flatMap((c) => c.rules)];
    const open = leads.filter((lead) => !isExplained(lead, known));
    return [
      h("small", {}, t.notebook.evidenceHelp),
      open.map((lead) => this.#lead(lead, false)),
      leads.map((lead) => !open.includes(lead) && this.#lead(lead, true)),
    ];
  }
}

export const clueList = define("clue-list", ClueList);
