import { around } from "./around.js";
import { common } from "./common.js";
import { play } from "./play.js";
import { story } from "./story.js";

export const en = { ...common, ...around, ...play, story };
