// The host's powers: over who sits at the table, and over its clock.

/** @import { Action, SeatView } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { hasSecrets } from "../core/catches.js";
import { awaited, isAway, present } from "../core/seating.js";
import { preferences } from "../net/preferences.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { askInSheet, closeSheet, confirmInSheet, openSheet } from "../ui/sheet.js";
import { singleTap } from "../ui/taps.js";
import { claimPrompt } from "./claims.js";
import { levelPicker } from "./levels.js";
import { clockOptions } from "./options.js";

/**
 * @param {Session} session
 * @param {{title: string, text: string, yes: string}} question
 * @param {Action} action
 * @returns {Promise<boolean>} whether the question was answered, either way
 */
async function actIfSure(session, question, action) {
  const sure = await confirmInSheet(question);
  if (sure) session.act(action);
  return sure !== null;
}

/**
 * @param {Session} session
 * @param {SeatView} player
 */
export function askToRemove(session, { seat, name, cards }) {
  const { phase, you } = session.view;
  const question = seat === you ? t.menu.leave : t.menu.remove(name, phase === "round" && !!cards);
  return actIfSure(session, question, { type: "remove", seat });
}

/** @param {Session} session */
export async function askToStop(session) {
  const { view } = session;
  if (view.puzzle) return actIfSure(session, t.puzzle.giveUp, { type: "stop" });
  if (!hasSecrets(view)) return actIfSure(session, t.menu.stop, { type: "stop" });
  /** @type {boolean | null} */
  const keep_secrets = await askInSheet(t.menu.stop.title, (answer) => [
    h("p", {}, t.menu.stop.text, " ", t.reveal.choice),
    button(".primary.large", [icon("eye"), t.reveal.endAndShow], () => answer(false)),
    button(".large", [icon("lock"), t.reveal.endAndKeep], () => answer(true)),
    button(".quiet", t.cancel, closeSheet),
  ]);
  return keep_secrets !== null && session.act({ type: "stop", keep_secrets });
}

/**
 * The host's way out of any wait for others but a turn.
 * @param {Session} session
 */
export function moveOnButton(session) {
  const { puzzle, waits, you } = session.view;
  // A host whom the table waits for has the proper control in front of them.
  if (!session.isHost || puzzle || waits.every(({ seat }) => seat === you)) return null;
  const moveOn = () =>
    awaited(session.view, "write").length > 0
      ? actIfSure(session, t.menu.skipRules, { type: "move_on" })
      : session.act({ type: "move_on" });
  return button(".quiet", t.menu.moveOn, singleTap(moveOn), {
    key: "move on",
    title: t.menu.moveOnHelp,
  });
}

/**
 * @param {Session} session
 * @param {SeatView} player
 * @param {() => void} [back] to the sheet that the question took the place of
 */
function playerRow(session, player, back) {
  const { view } = session;
  const { seat, name, bot, level } = player;
  const remove = singleTap(async () => {
    // A bot in the lobby has nothing to lose.
    if (bot && view.phase === "lobby") session.act({ type: "remove", seat });
    else if (await askToRemove(session, player)) back?.();
  });
  const marks = [
    seat === view.you ? t.marks.you : seat === view.host && t.marks.host,
    isAway(player) && t.marks.away,
    bot && t.marks.bot,
    level && !session.isHost && t.settings.level.choices[level],
    seat === view.dealer && t.marks.dealer,
  ];
  return h(
    "li",
    { key: seat },
    avatar(player),
    h("span.grow", {}, h("strong", {}, name), h("small", {}, marks.filter(Boolean).join(" · "))),
    session.isHost && bot && levelPicker(session, player),
    session.isHost &&
      seat !== view.you &&
      button(".round", icon("close"), remove, { "aria-label": t.menu.remove(name).yes }),
  );
}

/**
 * @param {Session} session
 * @param {() => void} [back] as for each row
 */
export function playerList(session, back) {
  const players = present(session.view);
  const most = session.view.procedure.max_players;
  const addBot = () => session.act({ type: "add_bot", level: preferences.level });
  return [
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
      players.map((player) => playerRow(session, player, back)),
    ),
  ];
}

/** @param {Session} session */
export function lockSwitch(session) {
  const { locked } = session.view;
  const onchange = () => session.act({ type: "lock", locked: !locked });
  return h(
    "label.option",
    { key: "lock" },
    h("span.grow", {}, t.host.lock, h("small", {}, t.host.lockHelp)),
    h("input", { type: "checkbox", role: "switch", checked: locked, onchange }),
  );
}

/** @param {Session} session */
function hostPanel(session) {
  if (!session.isHost) return null;
  const { phase } = session.view;
  const stop = () => askToStop(session);
  return [
    claimPrompt(session),
    h(
      "section.players.stack",
      {},
      playerList(session, () => openHostPanel(session)),
      phase === "round" && h("small", {}, t.host.dealtInNext),
    ),
    h("div.ruled", {}, lockSwitch(session), clockOptions(session)),
    phase !== "lobby" && phase !== "over" && button("", [icon("flag"), t.menu.stop.yes], stop),
  ];
}

/** @param {Session} session */
export const openHostPanel = (session) => openSheet(t.host.title, () => hostPanel(session));
