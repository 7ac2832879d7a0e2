import { access } from "./access.js";
import { around } from "./around.js";
import { common } from "./common.js";
import { play } from "./play.js";
import { speaking } from "./speaking.js";
import { story } from "./story.js";
import { writing } from "./writing.js";

/** @type {import("../text.js").Catalogue} */
export const de = { ...common, ...around, ...play, ...speaking, ...access, ...writing, story };
