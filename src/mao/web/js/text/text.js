// Every word of the interface is in a catalogue. Another language is a folder like `en`, of the
// same type, and an entry here. Only the catalogue in use is fetched. No catalogue may
// import this file, not even by way of another: each would wait for the other.

import { preferenceChanges, preferences } from "../net/preferences.js";

/**
 * The shape of `T`, with any words in place of its own.
 * @template T
 * @typedef {T extends string ? string
 *   : T extends (...given: infer Given) => infer Made ? (...given: Given) => Reworded<Made>
 *   : {[Key in keyof T]: Reworded<T[Key]>}} Reworded
 */

/** @typedef {Reworded<typeof import("./en/index.js").en>} Catalogue */

/** @type {Record<string, () => Promise<Catalogue>>} */
const CATALOGUES = {
  en: async () => (await import("./en/index.js")).en,
  de: async () => (await import("./de/index.js")).de,
};

function chosen() {
  const browsers = (globalThis.navigator?.languages ?? []).map((tag) => tag.split("-")[0]);
  return [preferences.language, ...browsers].find((language) => language in CATALOGUES) ?? "en";
}

export const t = await CATALOGUES[chosen()]();

// The server has worded the history too, so another language takes a fresh start.
preferenceChanges.addEventListener("change", () => {
  if (chosen() !== t.language) location.reload();
});
