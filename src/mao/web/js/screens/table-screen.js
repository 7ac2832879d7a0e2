// Everything at one table's address: getting a seat, then whichever phase the table is in.

/** @import { Goodbye, Notice, TableInfo } from "#wire" */
import { showCardsFor } from "../cards/look.js";
import { api, Failure, reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { preferenceChanges } from "../net/preferences.js";
import { Session } from "../net/session.js";
import { announceTable } from "../table/announcer.js";
import { Happenings } from "../table/happenings.js";
import { withMotion } from "../table/motion.js";
import { listenForKeys } from "../table/shortcuts.js";
import { t } from "../text/text.js";
import { button, Component, define } from "../ui/dom.js";
import { closeSheet, refreshSheet } from "../ui/sheet.js";
import { deadEnd, invitation, waiting } from "./door.js";
import { shell, WIDE } from "./shell.js";

class TableScreen extends Component {
  table = "";
  /** @type {Session | null} */
  #session = null;
  /** @type {TableInfo | null} */
  #info = null;
  /** @type {{reason: string, unknown: boolean} | null} */
  #failure = null;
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

  async #arrive() {
    this.#session?.close();
    this.#session = this.#info = this.#failure = null;
    const held = memory.seatAt(this.table);
    if (held) return this.#connect(held.token);
    try {
      this.#info = await api.table(this.table);
    } catch (error) {
      const unknown = error instanceof Failure && error.status === 404;
      this.#failure = { reason: reasonOf(error), unknown };
    }
    this.update();
  }

  /** @param {string} name */
  async #sit(name) {
    const ticket = await api.sit(this.table, name);
    memory.keepSeat({ ...ticket, title: this.#info?.title ?? "", names: [name] });
    if (this.isConnected) this.#connect(ticket.token);
  }

  /** @param {string | null} token */
  #connect(token) {
    this.#session = new Session(this.table, token, (notices = []) => this.#show(notices));
    announceTable(this.#session, this);
    listenForKeys(this.#session);
    this.update();
  }

  /** @param {Notice[]} notices */
  #show(notices) {
    const session = this.#session;
    if (!session?.hasView || session.goodbye) {
      closeSheet();
      return this.update();
    }
    const { view } = session;
    showCardsFor(view.game);
    this.#happenings.add(notices);
    withMotion(this, view.you, notices, () => this.update());
    refreshSheet();
    const yourTurn = view.phase === "round" && view.round?.turn === view.you;
    document.title = `${yourTurn ? t.round.yourTurn : view.title} · ${t.appName}`;
  }

  /** @param {Goodbye} goodbye */
  #farewell({ why, reason }) {
    if (why === "unknown_table") return deadEnd(t.goodbye[why], t.join.unknown);
    const again =
      why === "protocol"
        ? button("", t.reload, () => location.reload())
        : why !== "damaged" && button("", t.join.again, () => this.#arrive());
    return deadEnd(t.goodbye[why], reason, again);
  }

  render() {
    const session = this.#session;
    if (session?.goodbye) return this.#farewell(session.goodbye);
    if (session?.hasView) return shell(session, this.#happenings, () => this.#arrive());
    if (session?.status === "blocked") return deadEnd(t.net.blockedTitle, t.net.blocked);
    if (session?.status === "down") return deadEnd(t.net.downTitle, t.net.stillTrying);
    if (this.#failure?.unknown) return deadEnd(t.goodbye.unknown_table, t.join.unknown);
    if (this.#failure) {
      const again = button("", t.tryAgain, () => this.#arrive());
      return deadEnd(t.net.downTitle, this.#failure.reason, again);
    }
    if (session || !this.#info) return waiting(t.net.connecting);
    return invitation(
      this.#info,
      (name) => this.#sit(name),
      () => this.#connect(null),
    );
  }
}

export const tableScreen = define("table-screen", TableScreen);
