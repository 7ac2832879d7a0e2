import { access } from "./access.js";
import { around } from "./around.js";
import { common } from "./common.js";
import { gettingIn } from "./getting-in.js";
import { play } from "./play.js";
import { replay } from "./replay.js";
import { settingUp } from "./setting-up.js";
import { solo } from "./solo.js";
import { speaking } from "./speaking.js";
import { story } from "./story.js";
import { vocabulary } from "./vocabulary.js";
import { writing } from "./writing.js";

/** @type {import("../text.js").Catalogue} */
export const de = {
  ...common,
  ...gettingIn,
  ...settingUp,
  ...around,
  ...play,
  ...speaking,
  ...access,
  ...writing,
  ...solo,
  story,
  vocabulary,
  replay,
};
