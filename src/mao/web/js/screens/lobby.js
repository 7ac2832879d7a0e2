/** @import { Option, SeatView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { nameOf, present } from "../core/seating.js";
import { api, reasonOf } from "../net/api.js";
import { addedRule } from "../rules/rule-list.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, Component, define, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showToast } from "../ui/toast.js";
import { invitePanel } from "./invite.js";
import { askToRemove } from "./menu.js";
import { optionsPanel, questionsPanel } from "./options.js";

/**
 * @param {Session} session
 * @param {SeatView} player
 */
function playerRow(session, player) {
  const { view } = session;
  const { seat, name } = player;
  const remove = () =>
    player.bot ? session.act({ type: "remove", seat }) : askToRemove(session, player);
  const marks = [
    seat === view.you ? t.marks.you : seat === view.host && t.marks.host,
    seat === view.dealer && t.marks.dealer,
    player.bot && t.marks.bot,
    !player.bot && !player.connected && t.marks.away,
  ];
  return h(
    "li",
    { key: seat },
    avatar(player),
    h("span.grow", {}, h("strong", {}, name), h("small", {}, marks.filter(Boolean).join(" · "))),
    session.isHost &&
      seat !== view.you &&
      button(".round", icon("close"), remove, { "aria-label": t.menu.remove(name).yes }),
  );
}

/** @param {Session} session */
function dealerChoice(session) {
  const { view } = session;
  const help = view.procedure.dealer_is_told && h("small", {}, t.lobby.dealerIsTold);
  const onchange = withValue((seat) => session.act({ type: "choose_dealer", seat: Number(seat) }));
  const names = present(view).map(({ seat, name }) =>
    h("option", { key: seat, value: String(seat) }, name),
  );
  return h(
    "label.option",
    {},
    h("span.grow", {}, t.lobby.whoDeals, help),
    h("select", { value: String(view.dealer), onchange }, names),
  );
}

/** @param {Session} session */
function playersPanel(session) {
  const players = present(session.view);
  const most = session.view.procedure.max_players;
  const addBot = () => session.act({ type: "add_bot" });
  return h(
    "section.panel.players",
    {},
    h(
      "header",
      {},
      h("h2.grow", {}, t.lobby.players, " ", h("small", {}, t.lobby.count(players.length, most))),
      session.isHost &&
        button("", [icon("plus"), t.lobby.addBot], addBot, { disabled: players.length >= most }),
    ),
    h(
      "ul.people",
      {},
      players.map((player) => playerRow(session, player)),
    ),
    session.isHost && players.length > 1 && dealerChoice(session),
  );
}

/** @param {Session} session */
function startBar(session) {
  const { view } = session;
  const names = present(view).map(({ name }) => name);
  if (names.length === 0) return h("p.muted", {}, t.join.seated([]));
  if (!session.isHost) {
    const seated = view.you !== null && t.lobby.youAreIn;
    return h("p.muted", {}, seated, t.lobby.hostStarts(nameOf(view, view.host)));
  }
  const missing = view.procedure.min_players - names.length;
  const start = () => session.act({ type: "start" });
  return [
    // On a phone the list of players may be out of sight.
    h("small", {}, missing > 0 ? t.lobby.needsPlayers(missing) : t.join.seated(names)),
    button(".primary.large", t.lobby.start, start, { disabled: missing > 0 }),
  ];
}

/** @param {View} view */
function rulesPanel(view) {
  const told = view.rules.filter(({ text }) => text !== null);
  const untold = view.rules.length - told.length;
  return h(
    "section.panel.house-rules",
    {},
    h("h2", {}, t.rules.house),
    told.map((rule) =>
      rule.author === null ? h("blockquote", {}, rule.text) : addedRule(view, rule),
    ),
    untold > 0 && h("p.secret", {}, icon("lock"), t.rules.untold(untold)),
  );
}

class Lobby extends Component {
  /** @type {Session | null} */
  session = null;
  /** @type {Option[]} */
  #options = [];

  async connectedCallback() {
    try {
      if (this.session) this.#options = (await api.table(this.session.table)).info.options;
      this.update();
    } catch (error) {
      showToast(reasonOf(error));
    }
  }

  render() {
    const { session } = this;
    if (!session) return null;
    const invite = [h("h2", {}, t.invite.title), invitePanel({ table: session.table })];
    return [
      h(
        "main.page.lobby",
        {},
        h("div.seating", {}, h("section.panel.invite", {}, invite), playersPanel(session)),
        h(
          "div.settings",
          {},
          questionsPanel(session, this.#options),
          session.view.rules.length > 0 && rulesPanel(session.view),
          this.#options.length > 0 && optionsPanel(session, this.#options),
        ),
      ),
      h("footer.foot", {}, startBar(session)),
    ];
  }
}

export const lobby = define("table-lobby", Lobby);
