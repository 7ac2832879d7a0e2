/** @import { GameInfo, NewTable } from "#wire" */
import { fan } from "../cards/fan.js";
import { api, reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { preferenceChanges, preferences } from "../net/preferences.js";
import { puzzleOffer } from "../puzzle/offer.js";
import { rulebookForm } from "../rules/rulebook-form.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { showToast } from "../ui/toast.js";
import { codeForm } from "./code-form.js";
import { levelChoice } from "./levels.js";
import { nameForm } from "./name-form.js";
import { openSettings } from "./settings.js";
import { yourTables } from "./your-tables.js";

const BOTS = 3;
// Ornament only, by position in the list.
const EMBLEMS = [
  ["7H", "JC"],
  ["8D", "JS"],
  [null, "KH"],
];

/**
 * @param {string} title
 * @param {NewTable} request
 */
async function openTable(title, request) {
  const ticket = await api.create(request);
  memory.keepSeat({ ...ticket, title, names: [request.name] });
  location.hash = ticket.table;
}

/** @param {GameInfo} game */
function askForName({ game, title }) {
  openSheet(t.front.withFriendsTitle(title), () =>
    nameForm({ label: t.front.openTable, use: (name) => openTable(title, { game, name }) }),
  );
}

class FrontPage extends Component {
  /** @type {GameInfo[]} */
  #games = [];
  #problem = "";
  #opening = false;

  #redraw = () => this.update();

  connectedCallback() {
    preferenceChanges.addEventListener("change", this.#redraw);
    this.#load();
  }

  disconnectedCallback() {
    preferenceChanges.removeEventListener("change", this.#redraw);
  }

  async #load() {
    try {
      this.#games = await api.games();
      this.#problem = "";
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.update();
  }

  /** @param {GameInfo} game */
  async #playBots(game) {
    if (this.#opening) return;
    this.#opening = true;
    const name = memory.name() || t.front.defaultName;
    const bots = Math.min(BOTS, game.max_players - 1);
    const { level } = preferences;
    await openTable(game.title, { game: game.game, name, bots, level, start: true }).catch(
      (error) => {
        this.#opening = false;
        showToast(reasonOf(error));
      },
    );
  }

  /**
   * @param {GameInfo} game
   * @param {number} index
   */
  #game(game, index) {
    return h(
      "section.game.panel",
      { key: game.game, "aria-label": game.title },
      fan(EMBLEMS[index % EMBLEMS.length]),
      h("h2", {}, game.title),
      h("small", {}, t.front.players(game.min_players, game.max_players)),
      h("p", {}, game.about),
      this.#ways(game),
    );
  }

  /** @param {GameInfo} game */
  #ways(game) {
    return h(
      "div.row",
      {},
      button(".primary", t.front.playBots, () => this.#playBots(game)),
      button("", t.front.withFriends, () => askForName(game)),
    );
  }

  #more() {
    const games = this.#games.filter(({ has_puzzles }) => !has_puzzles);
    /** @param {GameInfo} game */
    const about = (game) =>
      openSheet(game.title, () => [
        h("p", {}, game.about),
        h("small", {}, t.front.players(game.min_players, game.max_players)),
        levelChoice("sheet"),
        this.#ways(game),
      ]);
    /** @param {NewTable} request */
    const open = (request) => openTable(t.rulebook.label, request);
    const fromRulebook = () => openSheet(t.rulebook.start, () => rulebookForm({ games, open }));
    return h(
      "section.more",
      {},
      h("h2.kicker", {}, t.front.more),
      games.map((game) => !game.featured && button("", game.title, () => about(game))),
      button("", [icon("file"), t.rulebook.start], fromRulebook),
    );
  }

  render() {
    return h(
      "main.front",
      {},
      h(
        "header.hero",
        {},
        fan(["7C", "JD", "QS", "KH", "AS"]),
        h("h1", {}, t.appName),
        h("p", {}, t.front.tagline),
        button(".round", icon("sliders"), openSettings, { "aria-label": t.settings.title }),
      ),
      codeForm({}),
      this.#problem &&
        h(
          "div.panel",
          {},
          h("p.problem", { role: "alert" }, this.#problem),
          button("", t.tryAgain, () => this.#load()),
        ),
      yourTables({}),
      this.#games.filter(({ has_puzzles }) => has_puzzles).map(puzzleOffer),
      h(
        "div.games",
        {},
        this.#games
          .filter(({ featured, has_puzzles }) => featured && !has_puzzles)
          .map((game, index) => this.#game(game, index)),
      ),
      this.#games.length > 0 && [levelChoice("front"), this.#more()],
    );
  }
}

export const frontPage = define("front-page", FrontPage);
