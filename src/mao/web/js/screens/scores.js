/** @import { SeatView, View } from "#wire" */
import { cardTag } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";

/**
 * @param {View} view
 * @param {SeatView[]} players
 */
function scoreSheet(view, players) {
  const heads = players.map(({ name }) => h("th", { scope: "col" }, name));
  const rows = view.results.map(({ winner, points, doubled }, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1, doubled && h("small", {}, t.result.doubled)),
      players.map(({ seat }) =>
        h(
          "td",
          { "data-won": seat === winner },
          seat in points ? t.signed(points[seat]) : seat === winner && t.result.won,
        ),
      ),
    ),
  );
  // Points that rules give or take in play belong to no round's result.
  const fromRules = players.map(({ seat, score }) =>
    view.results.reduce((rest, { points }) => rest - (points[seat] ?? 0), score),
  );
  if (fromRules.some(Boolean)) {
    const cells = fromRules.map((points) => h("td", {}, t.signed(points)));
    rows.push(h("tr", {}, h("th", { scope: "row" }, t.result.fromRules), cells));
  }
  const totals = players.map(({ score }) => h("td", {}, t.signed(score)));
  const { target_score } = view.procedure;
  const table = h(
    "table",
    { "aria-label": t.result.scores },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t.result.round), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t.result.total), totals)),
  );
  return [
    h("div.score-sheet", {}, table),
    target_score > 0 && h("small", {}, t.result.target(target_score)),
  ];
}

/**
 * The score sheet or, in a game without scores, the rounds won.
 * @param {View} view
 */
export function standings(view) {
  const players = view.seats.filter(({ left, score, wins }) => !left || score !== 0 || wins > 0);
  if (view.procedure.scored) return scoreSheet(view, players);
  const rows = players
    .toSorted((a, b) => b.wins - a.wins)
    .map((player) =>
      h(
        "li",
        { key: player.seat },
        avatar(player),
        h("strong.grow", {}, player.name),
        h("span.muted", {}, t.result.wins(player.wins)),
      ),
    );
  return h("ul.people", {}, rows);
}

/** @param {View} view */
export function lastHands(view) {
  const rows = view.seats
    .filter(({ seat }) => view.last_hands[seat]?.length)
    .map(({ seat, name }) => [
      h("dt", {}, name),
      h("dd", {}, sorted(view.last_hands[seat]).map(cardTag)),
    ]);
  if (rows.length === 0) return null;
  return [h("h3.kicker", {}, t.result.leftInHand), h("dl.last-hands", {}, rows)];
}
