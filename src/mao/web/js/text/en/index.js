import { access } from "./access.js";
import { around } from "./around.js";
import { common } from "./common.js";
import { play } from "./play.js";
import { speaking } from "./speaking.js";
import { story } from "./story.js";
import { writing } from "./writing.js";

export const en = { ...common, ...around, ...play, ...speaking, ...access, ...writing, story };
