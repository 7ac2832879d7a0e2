// What this browser remembers: a name, the token of each seat that it holds, and unfinished texts.

/** @typedef {{seat: number, name: string, number: number}} Claim a seat that is asked for */
/**
 * @typedef {object} Held
 * @property {string} table
 * @property {string} token
 * @property {string} title
 * @property {string[]} names
 * @property {number} at when this browser was last there
 * @property {string} [puzzle] its code
 * @property {boolean[]} [cracks] of a puzzle's rules
 * @property {Claim} [claim] until the host has handed the seat back
 * @property {"over" | "gone" | "lost" | null} [ended] the match, the table or the seat
 */

const TABLE = "mao.table.";
const RULE = "mao.rule.";
const GUESS = "mao.guess.";
const NOTES = "mao.notes.";
const HEARD = "mao.heard.";

/** @type {Map<string, string>} Serves for this visit where storage is forbidden or full. */
const unsaved = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const memory = {
  /** @returns {string} */
  name: () => load("mao.name") ?? "",
  /** @param {string} name */
  keepName: (name) => save("mao.name", name),

  /** @type {(table: string) => Held | null} */
  seatAt: (table) => load(TABLE + table),
  /** @param {Omit<Held, "at">} held */
  keepSeat: (held) => save(TABLE + held.table, { ...held, at: Date.now() }),
  /** @type {(table: string, news: Partial<Held>) => void} */
  amendSeat(table, news) {
    const held = load(TABLE + table);
    if (held) save(TABLE + table, { ...held, ...news });
  },
  /** @param {string} table */
  forgetSeat(table) {
    for (const kind of [TABLE, RULE, GUESS, NOTES, HEARD]) save(kind + table, null);
  },
  /** @returns {Held[]} newest first */
  seats: () =>
    [...new Set([...storedKeys(), ...unsaved.keys()])]
      .flatMap((key) => (key.startsWith(TABLE) ? (load(key) ?? []) : []))
      .sort((a, b) => b.at - a.at),

  /** @type {(table: string) => string} */
  ruleAt: (table) => load(RULE + table) ?? "",
  /** @type {(table: string, text: string) => void} */
  keepRule: (table, text) => save(RULE + table, text || null),
  /** @type {(table: string) => string} */
  guessAt: (table) => load(GUESS + table) ?? "",
  /** @type {(table: string, text: string) => void} */
  keepGuess: (table, text) => save(GUESS + table, text || null),
  /** @type {(table: string) => string | null} those that the table has yet to get */
  notesAt: (table) => load(NOTES + table),
  /** @type {(table: string, notes: string | null) => void} */
  keepNotes: (table, notes) => save(NOTES + table, notes),
  /** @type {(table: string) => unknown} */
  heardAt: (table) => load(HEARD + table),
  /** @type {(table: string, heard: unknown[]) => void} */
  keepHeard: (table, heard) => save(HEARD + table, heard),
  /** @returns {string} */
  rulebook: () => load("mao.rulebook") ?? "",
  /** @param {string} text */
  keepRulebook: (text) => save("mao.rulebook", text || null),

  /** @param {string} pointer */
  wasTold: (pointer) => load(`mao.told.${pointer}`) === true,
  /** @param {string} pointer */
  keepTold: (pointer) => save(`mao.told.${pointer}`, true),
};
