// Getting into a puzzle. One that this browser has begun is carried on, never begun again.

/** @import { Held } from "../net/memory.js" */
import { api, Failure, reasonOf } from "../net/api.js";
import { memory } from "../net/memory.js";
import { deadEnd, waiting } from "../screens/dead-end.js";
import { t } from "../text/text.js";
import { button, Component, define } from "../ui/dom.js";
import { showToast } from "../ui/toast.js";

const GAME = "crack";

/** @param {string} code */
export const seatIn = (code) => memory.seats().find(({ puzzle }) => puzzle === code);

/** @param {Held} held */
async function stillHolds({ table, token }) {
  try {
    return (await api.standing(table, token)).state === "seated";
  } catch (error) {
    if (error instanceof Failure && error.status === 404) return false;
    throw error;
  }
}

/**
 * @param {string} puzzle a code, or a difficulty for a fresh one
 * @returns {Promise<string>} its table
 */
async function tableFor(puzzle) {
  const held = seatIn(puzzle);
  if (held && (await stillHolds(held))) return held.table;
  const name = memory.name() || t.front.defaultName;
  const ticket = await api.create({ game: GAME, name, puzzle });
  const code = puzzle.includes("-") ? puzzle : undefined;
  memory.keepSeat({ ...ticket, title: t.puzzle.title, names: [name], puzzle: code });
  return ticket.table;
}

let isStarting = false;

/** @param {string} puzzle as for `tableFor` */
export async function startPuzzle(puzzle) {
  if (isStarting) return;
  isStarting = true;
  try {
    location.hash = await tableFor(puzzle);
  } catch (error) {
    showToast(reasonOf(error));
  } finally {
    isStarting = false;
  }
}

/** What a puzzle's link leads to, until there is a table. */
class PuzzleDoor extends Component {
  code = "";
  #problem = "";

  connectedCallback() {
    this.#enter();
  }

  async #enter() {
    this.#problem = "";
    this.update();
    try {
      const table = await tableFor(this.code);
      // In this address's place, or Back would lead straight in again.
      if (this.isConnected) location.replace(`#${table}`);
    } catch (error) {
      this.#problem = reasonOf(error);
      this.update();
    }
  }

  render() {
    if (!this.#problem) return waiting(t.net.connecting);
    const again = button(".primary", t.tryAgain, () => this.#enter());
    return deadEnd(t.puzzle.title, this.#problem, again);
  }
}

export const puzzleDoor = define("puzzle-door", PuzzleDoor);
