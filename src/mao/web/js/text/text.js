// Every word of the interface is in a catalogue. Another language is a folder like `en`, of the
// same type, and an entry here.

import { en } from "./en/index.js";

/** @type {Record<string, typeof en>} */
const CATALOGUES = { en };

const preferred = (globalThis.navigator?.languages ?? []).map((tag) => tag.split("-")[0]);

export const t = CATALOGUES[preferred.find((language) => language in CATALOGUES) ?? "en"];
