// Words for getting to a table, and back to it.

import { list, some } from "./common.js";

export const gettingIn = {
  front: {
    tagline: "Get rid of your cards. The rest you find out. No accounts: just a name and a link.",
    playBots: "Play bots",
    withFriends: "With friends",
    /** @param {string} game */
    withFriendsTitle: (game) => `${game} with friends`,
    openTable: "Open a table",
    defaultName: "Lucky",
    more: "More to play",
    /** @type {(least: number, most: number) => string} */
    players: (least, most) => `${least} to ${most} players`,
  },
  join: {
    yourName: "Your name",
    nameNeeded: "Type a name, so that the others know who you are.",
    sit: "Take a seat",
    watch: "Just watch",
    watching: "You are watching.",
    again: "Join again",
    full: "Every seat is taken, but you can watch.",
    locked: "The host has locked this table, but you can watch.",
    underWay: "A round is under way. You will be dealt in to the next.",
    unknown: "There is no table at this link. Check that all of it was copied, or type its code.",
    /** @param {string[]} names */
    seated: (names) =>
      names.length
        ? `${list(names)} ${names.length > 1 ? "are" : "is"} at the table.`
        : "Nobody is here yet. The first to sit down is the host.",
  },
  goodbye: {
    unknown_table: "No such table",
    unknown_token: "This seat is not yours any more",
    removed: "You have left the table",
    protocol: "This page is out of date",
    damaged: "This table cannot be opened",
    crowded: "No room just now",
  },
  invite: {
    title: "Invite friends",
    link: "Invite link",
    qr: "QR code of the invite link",
    copyByHand: "This browser would not copy it. The link is selected: copy it by hand.",
    share: "Share",
    open: "Open to my network",
    reach: {
      computer: "Only this computer can open the link.",
      network: "Anyone on the same network can join.",
      public: "Anyone with the link can join.",
    },
    advice: "Phones on your Wi-Fi can join once the table is open to your network.",
    goTo: "Go to ",
    andType: " and type",
  },
  code: {
    label: "Table or puzzle code",
    placeholder: "Have a code?",
    join: "Join",
    needed:
      "Type the six letters that your friend’s screen shows, or a puzzle’s code, or paste the link.",
    /** @param {string} code */
    unknown: (code) =>
      `There is no table with the code ${code}. Check it against your friend’s screen.`,
  },
  tables: {
    title: "Your tables",
    /** @param {number} count */
    all: (count) => `Show all (${count})`,
    fewer: "Show fewer",
    ended: { over: "match over", gone: "no longer here", lost: "no longer your seat" },
    /** @type {(game: string, code: string) => string} */
    forget: (game, code) => `Forget ${game}, table ${code}`,
    forgetting: {
      title: "Forget this table?",
      text: "This browser lets go of your seat. To sit there again, you would have to ask the host.",
      yes: "Forget it",
    },
  },
  claim: {
    title: "Sat here in another browser?",
    /** @param {string} name */
    iAm: (name) => `I am ${name}`,
    ask: "Ask for my seat back",
    /** @param {string} name */
    nameAway: (name) =>
      `${name} has a seat here, but is not connected. Not you? Pick another name.`,
    /** @param {string} name */
    nameHere: (name) =>
      `${name} is here already. If that is you in another browser, close the table there, and ` +
      "you can ask for your seat back.",
    /** @param {string} name */
    asking: (name) => `Asking for ${name}’s seat`,
    /** @param {string | null} host */
    tell: (host) => `Tell ${host ?? "the host"} this number, to show that it is you.`,
    waiting: "Waiting for the answer. You can switch to another app meanwhile.",
    /** @param {string} host */
    hostAway: (host) =>
      `${host}, the host, is not connected. After a minute, a player who is takes over and is asked.`,
    youWereHost:
      "You were the host. After a minute, a player who is connected takes over and is asked.",
    stop: "Stop waiting",
    refused: "The seat was not handed back. Have a word with the host, and ask again.",
    /** @param {string} name */
    inUse: (name) => `${name} is connected again, so that seat cannot be handed over.`,
    /** @param {string} name */
    givenUp: (name) => `${name} no longer has a seat at this table.`,
    lost: "The host has handed it to another browser. If that was not you, ask for it back.",
    /** @param {string} name */
    prompt: (name) => `Somebody asks for ${name}’s seat`,
    /** @param {string} name */
    warning: (name) => `They get its cards and secrets. Ask ${name}: is this your number?`,
    /** @param {number} count */
    others: (count) => ` ${some(count, "more request")} after this.`,
    handBack: "Hand it back",
    refuse: "Refuse",
  },
};
