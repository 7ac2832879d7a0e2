// Words for speaking and for chat.

import { some } from "./common.js";

export const speaking = {
  speech: {
    label: "Words to say",
    placeholder: "Say something",
    stagingPlaceholder: "Words with it",
    say: "Say",
    withCard: "With card",
    goesWithCard: "tap a card to send it along",
    chips: "Quick words and gestures",
    chipsHelp: "Words that you hear turn up here, one tap away.",
    extras: { suit: "Name a suit", declare: "Declare a card", pick: "Pick a player" },
    /** @param {string} suit */
    suitChosen: (suit) => `naming ${suit}`,
    /** @param {string} name */
    playerChosen: (name) => `picking ${name}`,
    gestureOrReact: "Gesture or react",
    reactions: "Reactions are always free",
    gestures: "Gestures",
    otherGesture: "Another gesture",
    doIt: "Do it",
    pointerTitle: "The table hears only typed or tapped words.",
    /** @param {number} seconds */
    pointer: (seconds) => `Send them with your card, or up to ${some(seconds, "second")} after it.`,
  },
  chat: {
    empty: "Nobody has said anything yet. Between rounds, talk is free.",
  },
};
