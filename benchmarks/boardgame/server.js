// Mau Mau for boardgame.io, with the rules of src/mao/games/rulebooks/maumau.txt.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SUITS = ["C", "D", "H", "S"];
const POINTS = { 7: 7, 8: 8, 9: 9, 10: 10, J: 20, Q: 10, K: 10, A: 11 };
const PACK = SUITS.flatMap((suit) => Object.keys(POINTS).map((rank) => rank + suit));
const SEATS = 4;
const HAND = 5;

const rankOf = (card) => card.slice(0, -1);
const suitOf = (card) => card.slice(-1);

function deal(random, round) {
  const stock = random.Shuffle(PACK);
  const hands = Array.from({ length: SEATS }, () => stock.splice(0, HAND));
  return { round, hands, pile: [stock.pop()], stock, wish: null, debt: 0 };
}

function fits(G, card) {
  const top = G.pile.at(-1);
  const rank = rankOf(card);
  if (G.debt) return rank === "7";
  if (rank === "J") return rankOf(top) !== "J";
  if (rank === "A" && rankOf(top) === "A") return false;
  return suitOf(card) === (G.wish ?? suitOf(top)) || (!G.wish && rank === rankOf(top));
}

function passTurn(events, from, steps) {
  events.endTurn({ next: String((Number(from) + steps) % SEATS) });
}

function play({ G, playerID, events, random }, card, wish) {
  const hand = G.hands[playerID];
  const rank = rankOf(card);
  if (!hand.includes(card) || !fits(G, card)) return INVALID_MOVE;
  if (rank === "J" && !SUITS.includes(wish)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.pile.push(card);
  G.wish = rank === "J" ? wish : null;
  if (rank === "7") G.debt += 2;
  if (hand.length) return passTurn(events, playerID, rank === "A" ? 2 : 1);

  G.hands.forEach((held, seat) => {
    const points = held.reduce((sum, one) => sum + POINTS[rankOf(one)], 0);
    G.scores[seat] -= points;
    G.scores[playerID] += points;
  });
  Object.assign(G, deal(random, G.round + 1));
  return passTurn(events, G.round, 0);
}

function draw({ G, playerID, events, random }) {
  const count = G.debt || 1;
  if (G.stock.length < count) G.stock.push(...random.Shuffle(G.pile.splice(0, G.pile.length - 1)));
  G.hands[playerID].push(...G.stock.splice(0, count));
  G.debt = 0;
  passTurn(events, playerID, 1);
}

function playerView({ G, playerID }) {
  const hand = G.hands[playerID] ?? [];
  return {
    round: G.round,
    hand,
    fits: hand.filter((card) => fits(G, card)),
    cards: G.hands.map((held) => held.length),
    pile: G.pile.slice(-4),
    stock: G.stock.length,
    wish: G.wish,
    debt: G.debt,
    scores: G.scores,
  };
}

const game = {
  name: "maumau",
  setup: ({ random }) => ({ ...deal(random, 1), scores: Array(SEATS).fill(0) }),
  moves: { play: { move: play, client: false }, draw: { move: draw, client: false } },
  playerView,
  disableUndo: true,
};

// The port is handed to Node's `listen` as it is, which is the only way to name an address.
Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
