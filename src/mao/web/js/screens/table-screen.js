// Everything at one table's address: getting a seat, then whichever phase the table is in.

/** @import { Goodbye, Notice, View } from "#wire" */
import { showCardsFor } from "../cards/look.js";
import { cracks } from "../core/puzzles.js";
import { isYourMove } from "../core/seating.js";
import { memory } from "../net/memory.js";
import { preferenceChanges } from "../net/preferences.js";
import { Session } from "../net/session.js";
import { announceTable } from "../table/announcer.js";
import { Happenings } from "../table/happenings.js";
import { withMotion } from "../table/motion.js";
import { retirePointers } from "../table/pointers.js";
import { listenForKeys } from "../table/shortcuts.js";
import { playSounds } from "../table/sounds.js";
import { steadyControls } from "../table/steadying.js";
import { keepAwake } from "../table/waking.js";
import { t } from "../text/text.js";
import { button, Component, define } from "../ui/dom.js";
import { closeSheet, refreshSheet } from "../ui/sheet.js";
import { WIDE } from "../ui/wide.js";
import { postBulletins } from "./bulletin.js";
import { deadEnd, waiting } from "./dead-end.js";
import { door, noSuchTable } from "./door.js";
import { shell } from "./shell.js";

/**
 * What the browser's tab says, for a player who is looking at another.
 * @param {View} view
 */
function tabTitle(view) {
  const { claims, seats, title } = view;
  if (claims?.length) return t.claim.prompt(seats[claims[0].seat].name);
  return isYourMove(view) ? t.round.yourTurn : title;
}

class TableScreen extends Component {
  table = "";
  /** @type {Session | null} */
  #session = null;
  #happenings = new Happenings(() => this.update());
  #listeners = new AbortController();

  connectedCallback() {
    const { signal } = this.#listeners;
    const wake = () => document.hidden || this.#session?.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", wake, { signal });
    WIDE.addEventListener("change", () => this.update(), { signal });
    preferenceChanges.addEventListener("change", () => this.#show([]), { signal });
    this.#arrive();
  }

  disconnectedCallback() {
    this.#listeners.abort();
    showCardsFor(undefined);
    this.#session?.close();
    this.#happenings.stop();
  }

  #arrive() {
    this.#session?.close();
    this.#session = null;
    const held = memory.seatAt(this.table);
    if (held && !held.claim) return this.#connect(held.token);
    this.update();
  }

  /** @param {string | null} token */
  #connect(token) {
    this.#session = new Session(this.table, token, (notices = []) => this.#show(notices));
    announceTable(this.#session, this);
    steadyControls(this.#session, this);
    postBulletins(this.#session);
    keepAwake(this.#session);
    listenForKeys(this.#session);
    this.update();
  }

  /** @param {Notice[]} notices */
  #show(notices) {
    const session = this.#session;
    if (!session?.hasView || session.goodbye) {
      closeSheet();
      document.title = t.appName;
      return this.update();
    }
    const { view } = session;
    showCardsFor(view.game);
    this.#happenings.add(notices, view.you);
    retirePointers(notices, view.you);
    playSounds(notices, view);
    withMotion(this, view, notices, () => this.update());
    refreshSheet();
    document.title = `${tabTitle(view)} · ${t.appName}`;
    const marks = view.puzzle ? cracks(view) : undefined;
    // A puzzle can be guessed at until its rules are revealed.
    const isOver = view.phase === "over" && (!view.puzzle || view.reveal);
    if (isOver) memory.amendSeat(this.table, { ended: "over", cracks: marks });
    else if (memory.seatAt(this.table)?.ended) memory.amendSeat(this.table, { ended: null });
  }

  /** @param {Goodbye} goodbye */
  #farewell({ why, reason }) {
    if (why === "unknown_table") return noSuchTable();
    const again =
      why === "protocol"
        ? button(".primary", t.reload, () => location.reload())
        : why !== "damaged" && button(".primary", t.join.again, () => this.#arrive());
    return deadEnd(t.goodbye[why], why === "unknown_token" ? t.claim.lost : reason, again);
  }

  render() {
    const session = this.#session;
    if (session?.goodbye) return this.#farewell(session.goodbye);
    if (session?.hasView) return shell(session, this.#happenings, () => this.#arrive());
    if (session?.status === "blocked") return deadEnd(t.net.blockedTitle, t.net.blocked);
    if (session?.status === "down")
      return deadEnd(t.net.downTitle, session.whyDown || t.net.stillTrying);
    if (session || !this.isConnected) return waiting(t.net.connecting);
    return door({ table: this.table, enter: (token) => this.#connect(token) });
  }
}

export const tableScreen = define("table-screen", TableScreen);
