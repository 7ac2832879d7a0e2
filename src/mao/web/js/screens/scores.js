/** @import { SeatView, View } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
import { cardTag, playingCard } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { placesOf } from "../core/ranking.js";
import { whoWon } from "../core/read-outs.js";
import { present } from "../core/seating.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {View} view
 * @param {SeatView[]} players
 */
function scoreSheet(view, players) {
  /** @type {(tag: string, seat: number, props: object, ...content: Content[]) => Content} */
  const cell = (tag, seat, props, ...content) =>
    h(tag, { "data-you": seat === view.you, ...props }, content);
  /** @type {(head: Content, cells: Content) => Content} */
  const row = (head, cells) => h("tr", {}, h("th", { scope: "row" }, head), cells);

  const heads = players.map((player) =>
    cell("th", player.seat, { scope: "col", title: player.name }, avatar(player), player.name),
  );
  const rows = view.results.map(({ number, winner, points, doubled }) =>
    row(
      [h("b", {}, number), doubled && t.result.doubled],
      players.map(({ seat }) => {
        const words = seat in points ? t.signed(points[seat]) : seat === winner && t.result.won;
        return cell("td", seat, { "data-won": seat === winner }, words);
      }),
    ),
  );
  // Points that rules give or take belong to no round's result, and a long match's first are gone.
  const isCut = view.results[0]?.number > 1;
  const others = players.map(({ seat, score }) =>
    view.results.reduce((rest, { points }) => rest - (points[seat] ?? 0), score),
  );
  if (others.some(Boolean)) {
    const cells = players.map(({ seat }, at) => cell("td", seat, {}, t.signed(others[at])));
    if (isCut) rows.unshift(row(t.result.earlier, cells));
    else rows.push(row(t.result.fromRules, cells));
  }
  const totals = players.map(({ seat, score }) =>
    cell("td", seat, {}, t.signed(score), place(view, seat)),
  );
  const { target_score } = view.procedure;
  const table = h(
    "table",
    { vars: { players: players.length } },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t.result.round), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, row(t.result.total, totals)),
  );
  return [
    h("div.score-sheet", { role: "region", tabindex: 0, "aria-label": t.result.scores }, table),
    target_score > 0 && h("small", {}, t.result.target(target_score)),
  ];
}

/**
 * Where a player stands among those who are still at the table, once there is a difference.
 * @param {View} view
 * @param {number} seat
 */
function place(view, seat) {
  const players = present(view);
  const places = placesOf(players.map(({ score }) => score));
  const own = places[players.findIndex((player) => player.seat === seat)];
  if (!own || places.every((other) => other === 1)) return null;
  const words = t.result.place(own);
  const named = { role: "img", "aria-label": words };
  return h("span.place", { ...named, "data-words": own > 1 && words }, own === 1 && icon("crown"));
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
  const points = view.results.at(-1)?.points ?? {};
  const rows = view.seats
    .filter(({ seat }) => view.last_hands[seat]?.length)
    .map(({ seat, name }) => [
      h("dt", {}, name),
      h(
        "dd",
        {},
        sorted(view.last_hands[seat]).map(cardTag),
        seat in points && h("small", {}, t.signed(points[seat])),
      ),
    ]);
  if (rows.length === 0) return null;
  return [h("h3.kicker", {}, t.result.leftInHand), h("dl.last-hands", {}, rows)];
}

/**
 * Who won the last round, and on which cards.
 * @param {View} view
 */
export function roundResult(view) {
  const winner = view.results.at(-1)?.winner;
  if (winner === undefined || !view.round) return null;
  const words = whoWon(view, winner);
  const cards = view.round.pile.slice(-3).map(({ card }) => playingCard(card));
  return h("section.result", {}, h("div.last-cards", {}, cards), h("h2", {}, words));
}
