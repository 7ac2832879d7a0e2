// A short message that needs no answer, such as the reason for a refusal.

import { flash } from "./flash.js";

export const { show: showToast, hide: hideToast } = flash({ class: "toast", role: "alert" });
