// Words for stepping through a finished round.

export const replay = {
  title: "Replay",
  open: "Replay a round",
  loading: "Fetching the round…",
  whichRound: "Round to replay",
  /** @type {(number: number, winner: string) => string} */
  round: (number, winner) => `Round ${number} · ${winner} won`,
  /** @param {number} number */
  earlierRound: (number) => `Earlier round ${number}`,
  step: "Step",
  /** @type {(step: number, steps: number) => string} */
  stepOf: (step, steps) => `${step} of ${steps}`,
  first: "First step",
  back: "Step back",
  next: "Next step",
  last: "Last step",
  play: "Play",
  pause: "Pause",
  nextPenalty: "Next penalty",
  turnPasses: "The turn passes",
  yourTurn: "It is your turn at the table.",
  underWay: "A round is under way.",
  closesAtDeal: "This closes when cards are dealt.",
  toTable: "To the table",
};
