/** @import { Invite } from "#wire" */
import { api, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { copyFrom } from "../ui/clipboard.js";
import { button, Component, define, h } from "../ui/dom.js";

/** The table's link and QR code, and plain words on who can open them. */
class InvitePanel extends Component {
  table = "";
  /** @type {Invite | null} */
  #invite = null;
  #problem = "";
  #copied = false;

  connectedCallback() {
    this.#load(api.invite);
  }

  /** @param {(table: string) => Promise<Invite>} request */
  async #load(request) {
    try {
      this.#invite = await request(this.table);
      this.#problem = "";
      this.#copied = false;
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.update();
  }

  async #copy() {
    this.#copied = await copyFrom(/** @type {HTMLInputElement} */ (this.querySelector("input")));
    this.#problem = this.#copied ? "" : t.invite.copyByHand;
    this.update();
  }

  render() {
    const problem = this.#problem && h("p.problem", { role: "alert" }, this.#problem);
    if (!this.#invite) {
      return problem && [problem, button("", t.tryAgain, () => this.#load(api.invite))];
    }
    const { link, reach, can_open } = this.#invite;
    // It is rejected when the person closes the share sheet, which needs no remark.
    const share = () => navigator.share({ title: t.appName, url: link }).catch(() => {});
    // The reach is in the address so that the picture is fetched again when the link changes.
    const qr = { src: `${api.qrAddress(this.table)}?${reach}`, alt: t.invite.qr };
    return [
      h(
        "div.reach",
        { "data-reach": reach },
        h("img.qr", qr),
        h("p", {}, h("strong", {}, t.invite.reach[reach]), h("small", {}, t.invite.advice[reach])),
      ),
      can_open && button(".accent", t.invite.open, () => this.#load(api.openToNetwork)),
      h(
        "div.link",
        {},
        h("input", { readonly: true, value: link, "aria-label": t.invite.link }),
        button("", this.#copied ? t.copied : t.copy, () => this.#copy()),
        "share" in navigator && button("", t.invite.share, share),
      ),
      problem,
    ];
  }
}

export const invitePanel = define("invite-panel", InvitePanel);
