/** @import { View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { nameOf, present } from "../core/seating.js";
import { addedRule, rulesSheet } from "../rules/rule-list.js";
import { t } from "../text/text.js";
import { button, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { lockSwitch, playerList } from "./hosting.js";
import { invitePanel } from "./invite.js";
import { optionsPanel, questionsPanel } from "./options.js";
import { suitsChoice } from "./settings.js";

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
  const choice = present(session.view).length > 1 && dealerChoice(session);
  const powers = session.isHost && h("div.ruled", {}, choice, lockSwitch(session));
  return h("section.panel.players", {}, playerList(session), powers);
}

/** @param {Session} session */
function aboutPanel(session) {
  const { view } = session;
  const read = () => openSheet(t.bar.rules, () => rulesSheet(session.view));
  return h(
    "section.panel.about",
    {},
    view.about && h("p", {}, view.about),
    button("", [icon("rules"), t.lobby.howToPlay], read),
    suitsChoice(view, "lobby"),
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

/** @param {Session} session */
export function lobby(session) {
  const invite = [h("h2", {}, t.invite.title), invitePanel({ session })];
  return [
    h(
      "main.page.lobby",
      { "data-hosting": session.isHost },
      h("div.seating", {}, h("section.panel.invite", {}, invite), playersPanel(session)),
      h(
        "div.settings",
        {},
        aboutPanel(session),
        questionsPanel(session),
        session.view.rules.length > 0 && rulesPanel(session.view),
        optionsPanel(session),
      ),
    ),
    h("footer.foot", {}, startBar(session)),
  ];
}
