/** @import { Invite } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { addressOf } from "../core/codes.js";
import { api, reasonOf } from "../net/api.js";
import { t } from "../text/text.js";
import { copyFrom } from "../ui/clipboard.js";
import { button, Component, define, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** The table's code, link and QR code, and plain words on who can open them. */
class InvitePanel extends Component {
  session = /** @type {Session} */ (/** @type {unknown} */ (null));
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
      this.#invite = await request(this.session.table);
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
    const { link, code, reach, can_open } = this.#invite;
    // It is rejected when the person closes the share sheet, which needs no remark.
    const share = () => navigator.share({ title: t.appName, url: link }).catch(() => {});
    // The reach is in the address so that the picture is fetched again when the link changes.
    const qr = { src: `${api.qrAddress(this.session.table)}?${reach}`, alt: t.invite.qr };
    return [
      this.session.view.locked && h("p.shut", {}, icon("lock"), t.host.locked),
      h(
        "div.reach",
        { "data-reach": reach },
        h(
          "p.grow",
          {},
          h("small", {}, t.invite.goTo, h("b", {}, addressOf(link)), t.invite.andType),
          h("strong.code", { translate: "no", vars: { letters: code.length } }, code),
        ),
        h("img.qr", qr),
      ),
      h(
        "div.link",
        {},
        h("input", { readonly: true, value: link, "aria-label": t.invite.link }),
        button("", this.#copied ? t.copied : t.copy, () => this.#copy()),
        "share" in navigator && button("", t.invite.share, share),
      ),
      h("small", {}, h("b", {}, t.invite.reach[reach]), can_open && ` ${t.invite.advice}`),
      can_open && button(".accent", t.invite.open, () => this.#load(api.openToNetwork)),
      problem,
    ];
  }
}

export const invitePanel = define("invite-panel", InvitePanel);
