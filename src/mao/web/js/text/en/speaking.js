// Words for speaking and for chat.

export const speaking = {
  speech: {
    label: "Words to say",
    placeholder: "Say something",
    stagingPlaceholder: "Words with it",
    say: "Say",
    withCard: "With card",
    goesWithCard: "tap a card to send it along",
    chips: "Quick words and gestures",
    chipsHelp: "Words that you hear turn up here.",
    extras: { suit: "Name a suit", declare: "Declare a card", pick: "Pick a player" },
    /** @param {string} suit */
    suitChosen: (suit) => `naming ${suit}`,
    /** @param {string} name */
    playerChosen: (name) => `picking ${name}`,
    title: "Speaking",
    gesture: "a gesture",
    takeOff: "Goes with your next card. Press to take it off.",
    leftOver: "These words will not go with a card. Clear them",
    sayCard: "Say a card or a suit",
    sayCardHelp: "Tap a suit, or a rank and then its suit.",
    ranks: "Ranks",
    atOnce: "At once",
    withNextCard: "With next card",
    allPhrases: "All that was said",
    seek: "Find words or a gesture",
    /** @type {(found: number, listed: number) => string} */
    notListed: (found, listed) => {
      if (found === 0) return "Nothing like that has been said here.";
      return found > listed ? `${found - listed} more: type a few letters to find them.` : "";
    },
    gestureOrReact: "Gesture or react",
    reactions: "Reactions are always free",
    gestures: "Gestures",
    otherGesture: "Another gesture",
    doIt: "Do it",
  },
  chat: {
    empty: "Nobody has said anything yet. Between rounds, talk is free.",
  },
};
