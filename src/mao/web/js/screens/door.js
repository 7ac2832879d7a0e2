// What somebody with a link sees before they are at the table: a way to sit down, to watch, or to
// ask the host for a seat that they had in another browser.

/** @import { AwaySeat, TableInfo } from "#wire" */
/** @import { Claim } from "../net/memory.js" */
import { sameName } from "../core/codes.js";
import { api, Failure, reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { codeForm } from "./code-form.js";
import { deadEnd, doorway, waiting } from "./dead-end.js";
import { nameForm } from "./name-form.js";

const LOOK_MS = 3000;
const ASKING_MS = 1000;

export const noSuchTable = () => deadEnd(t.goodbye.unknown_table, t.join.unknown, codeForm({}));

class Door extends Component {
  table = "";
  /** @type {(token: string | null) => void} null to look on */
  enter = () => {};
  /** @type {TableInfo | null} */
  #info = null;
  /** @type {Failure | null} */
  #failure = null;
  /** Why the last request for a seat came to nothing. */
  #problem = "";
  #claiming = false;
  #looks = 0;
  #timer = 0;
  #wake = () => document.hidden || this.#look();

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#wake);
    this.#look();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#wake);
    clearTimeout(this.#timer);
    this.#looks++;
  }

  /** There is no socket yet, so the door keeps asking how things stand. */
  async #look() {
    const look = ++this.#looks;
    clearTimeout(this.#timer);
    const held = memory.seatAt(this.table);
    try {
      const state = held && (await api.standing(this.table, held.token)).state;
      const info = await api.table(this.table);
      if (look !== this.#looks) return;
      if (held && state === "seated") return this.enter(held.token);
      if (held?.claim && state === "none") this.#turnedDown(held.claim, info);
      this.#info = info;
      this.#failure = null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (look !== this.#looks) return;
      this.#failure = error;
    }
    this.update();
    if (this.#failure?.status === 404) return;
    this.#timer = window.setTimeout(this.#wake, held ? ASKING_MS : LOOK_MS);
  }

  /**
   * @param {Claim} claim
   * @param {TableInfo} info
   */
  #turnedDown({ seat, name }, { away, names }) {
    memory.forgetSeat(this.table);
    if (away.some((one) => one.seat === seat)) this.#problem = t.claim.refused;
    else this.#problem = names.includes(name) ? t.claim.inUse(name) : t.claim.givenUp(name);
  }

  /**
   * @param {string} name
   * @param {TableInfo} info
   */
  async #sit(name, { title, names }) {
    const ticket = await api.sit(this.table, name);
    memory.keepSeat({ ...ticket, title, names: [...names, name] });
    if (this.isConnected) this.enter(ticket.token);
  }

  /**
   * @param {AwaySeat} seat
   * @param {TableInfo} info
   */
  async #claim({ seat, name }, { title, names }) {
    if (this.#claiming) return;
    this.#claiming = true;
    try {
      const { number, ...ticket } = await api.claim(this.table, seat);
      memory.keepSeat({ ...ticket, title, names, claim: { seat, name, number } });
      this.#problem = "";
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.#claiming = false;
    this.update();
    /** @type {HTMLElement | null} */ (this.querySelector(".asking"))?.focus();
    if (this.isConnected) this.#look();
  }

  async #stopAsking() {
    const held = memory.seatAt(this.table);
    this.#looks++;
    const answer = held && (await api.withdrawClaim(this.table, held.token).catch(() => null));
    // The host may have agreed just before, and then this token alone holds the seat.
    if (answer?.state === "none") memory.forgetSeat(this.table);
    this.#look();
  }

  /**
   * @param {Claim} claim
   * @param {TableInfo} info
   */
  #asking({ name, number }, { host, away }) {
    const hostIsHere = host !== null && !away.some((one) => one.name === host);
    const noHost = host === name ? t.claim.youWereHost : t.claim.hostAway(host ?? "");
    return doorway(
      t.claim.asking(name),
      h(
        "div.asking.stack",
        { role: "status", tabindex: -1 },
        h("p", {}, t.claim.tell(hostIsHere ? host : null)),
        h("strong.claim-number", {}, number),
        h("p.muted", {}, hostIsHere ? t.claim.waiting : noHost),
      ),
      this.#failure && h("p.problem", { role: "alert" }, t.net.down),
      button(".quiet", t.claim.stop, () => this.#stopAsking(), { key: "stop" }),
    );
  }

  /** @param {TableInfo} info */
  #newSeat(info) {
    if (info.locked || info.full) {
      const words = info.locked ? t.join.locked : t.join.full;
      return h("p.shut", { role: "status" }, icon(info.locked ? "lock" : "people"), words);
    }
    /** @param {string} name */
    const awayAs = (name) => info.away.find((one) => sameName(one.name, name));
    return nameForm({
      label: t.join.sit,
      comesFirst: !this.#problem,
      use: (name) => {
        const seat = awayAs(name);
        return seat ? this.#claim(seat, info) : this.#sit(name, info);
      },
      remark: (name) => {
        const seat = awayAs(name);
        if (seat) return { text: t.claim.nameAway(seat.name), label: t.claim.ask };
        const here = info.names.find((other) => sameName(other, name));
        if (here) return { text: t.claim.nameHere(here) };
        return info.phase === "round" ? { text: t.join.underWay } : null;
      },
    });
  }

  /** @param {TableInfo} info */
  #invitation(info) {
    const claims = info.away.map((seat) =>
      button("", t.claim.iAm(seat.name), () => this.#claim(seat, info), { key: seat.seat }),
    );
    const problem = this.#problem || this.#failure?.message;
    const shut = info.locked || info.full;
    return doorway(
      info.title,
      problem && h("p.problem", { role: "alert" }, problem),
      info.info.about && h("p", {}, info.info.about),
      h("p.muted", {}, t.join.seated(info.names)),
      this.#newSeat(info),
      button(shut ? ".primary.large" : ".quiet", t.join.watch, () => this.enter(null)),
      claims.length > 0 && h("section.returning", {}, h("h2.kicker", {}, t.claim.title), claims),
    );
  }

  render() {
    if (this.#failure?.status === 404) return noSuchTable();
    const claim = memory.seatAt(this.table)?.claim;
    if (this.#info) return claim ? this.#asking(claim, this.#info) : this.#invitation(this.#info);
    if (!this.#failure) return waiting(t.net.connecting);
    const again = button(".primary", t.tryAgain, () => this.#look());
    return deadEnd(t.net.downTitle, this.#failure.message, again);
  }
}

export const door = define("table-door", Door);
