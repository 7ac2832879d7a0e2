// The HTTP routes. Every address is relative, so that the client works under any prefix.

/** @import { ClaimTicket, Exhibit, GameInfo, Invite, NewTable, Standing } from "#wire" */
/** @import { TableInfo, Ticket } from "#wire" */
import { t } from "../text/text.js";
import { memory } from "./memory.js";
import { preferences } from "./preferences.js";

/** A request that failed, with a message for the player. */
export class Failure extends Error {
  /**
   * @param {string} reason
   * @param {number} status 0 if the server was not reached
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Failure) return error.message;
  throw error;
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @param {string} [table] a seat there lets this through when a neighbour has tried too many codes
 */
async function request(path, body, table) {
  const token = table && memory.seatAt(table)?.token;
  const headers = { "Accept-Language": t.language, ...(token && { "X-Seat-Token": token }) };
  const post = body && {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, { cache: "no-store", headers, ...post }).catch(() => null);
  if (!response) throw new Failure(t.net.unreachable, 0);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Failure(answer?.reason ?? t.net.failed(response.status), response.status);
}

/** @param {string} table */
const at = (table) => `api/tables/${encodeURIComponent(table)}`;

/**
 * For an answer that may name cards.
 * @param {string} path
 */
const withSuits = (path) => (preferences.suits === "german" ? `${path}?suits=german` : path);

export const api = {
  /** @type {() => Promise<GameInfo[]>} */
  games: () => request(withSuits("api/games")),
  /** @type {() => Promise<Exhibit[]>} */
  gallery: () => request("api/gallery"),
  /** @type {(table: NewTable) => Promise<Ticket>} */
  create: (table) => request("api/tables", table),
  /** @type {(table: string) => Promise<TableInfo>} */
  table: (table) => request(withSuits(at(table)), undefined, table),
  /** @type {(table: string, name: string) => Promise<Ticket>} */
  sit: (table, name) => request(`${at(table)}/seats`, { name }),
  /** @type {(table: string, seat: number) => Promise<ClaimTicket>} */
  claim: (table, seat) => request(`${at(table)}/claims`, { seat }),
  /** @type {(table: string, token: string) => Promise<Standing>} */
  withdrawClaim: (table, token) => request(`${at(table)}/claims/withdraw`, { token }),
  /** @type {(table: string, token: string) => Promise<Standing>} */
  standing: (table, token) => request(`${at(table)}/standing`, { token }),
  /** @type {(table: string) => Promise<Invite>} */
  invite: (table) => request(`${at(table)}/invite`, undefined, table),
  /** @type {(table: string) => Promise<Invite>} */
  openToNetwork: (table) => request(`${at(table)}/invite/open`, {}, table),
  /** @param {string} table */
  qrAddress: (table) => `${at(table)}/qr.svg`,
  /** @param {string} table */
  socketAddress: (table) =>
    new URL(`${at(table)}/socket`, document.baseURI).href.replace(/^http/, "ws"),
};
