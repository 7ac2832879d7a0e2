"""Playing a counter-example through the real engine, to see that what it says is so."""

import re

from mao.language.words import number_name
from mao.model.cards import PACKS
from mao.workshop.scenario import Scenario, run

NUMBERS = {number_name(number): number for number in range(30)}
SEATS = {"": 0, "you ": 0, "the next player ": 1, "the previous player ": 2}
SAYING = re.compile(
    r"(?P<lead>.*?)(?:your rule|(?P<narrow>the table)) (?P<deed>.*?)(?: here)?"
    r"(?: too|\. The table does not(?: do quite that)?)\.",
    re.IGNORECASE,
)


def check(counter, game, rules, guess):
    """The table does what the text says of it and, with the guess alone, does the opposite."""
    said = SAYING.fullmatch(counter.text)
    assert said, counter
    at_the_table = happens(said, counter.cards, game, rules)
    assert at_the_table == bool(said["narrow"]), counter
    assert happens(said, counter.cards, game, [guess]) != at_the_table, counter


def happens(said, cards, game, rules):
    lead, deed = said["lead"].lower(), said["deed"]
    is_draw = "on a draw" in lead
    size = re.search(r"with (\w+) cards? (?:left|in hand)", lead)
    left = NUMBERS[size[1]] if size else 0 if "last card" in lead else 6
    spare = [card for card in PACKS[52] if card not in cards]
    pile, played = (cards, ()) if is_draw else (cards[:-1], cards[-1:])
    hands = [
        " ".join((*played, *spare[: left - is_draw])),
        *(" ".join(spare[n : n + 4]) for n in (30, 34)),
    ]

    def on(pile):
        steps = ["0 draw" if is_draw else f"0 play {played[0]}"]
        return run(Scenario(game, hands, " ".join(pile), rules=rules, steps=steps))

    # With no card shown beneath, any on which the move is good will do.
    tops = [top for top in spare[38:] + spare[20:30] if is_draw or top[-1] == played[0][-1]]
    outcomes = [on(pile)] if pile else map(on, [[top] for top in tops + others(played, hands)])
    outcome = next(one for one in outcomes if pile or not calls(one, 0, "Bad card"))
    return did(deed, outcome, [left, 4, 4])


def others(played, hands):
    held = " ".join(hands).split()
    alike = [
        card
        for card in PACKS[52]
        if played and (card[-1] == played[0][-1] or card[:-1] == played[0][:-1])
    ]
    return [card for card in alike if card not in held]


def calls(outcome, seat, call):
    return any(one.seat == seat and one.call.startswith(call) for one in outcome.penalties)


def did(deed, outcome, sizes):
    if asked := re.fullmatch(r'asks (.*?)for (".*")', deed):
        return calls(outcome, SEATS[asked[1]], f"Failure to say {asked[2]}")
    if asked := re.fullmatch(r"asks (.*? )to (\w+)", deed):
        return calls(outcome, SEATS[asked[1]], f"Failure to {asked[2]}")
    if made := re.fullmatch(r"makes (.*? )draw (\w+) cards?", deed):
        seat = SEATS[made[1]]
        fines = sum(one.seat == seat for one in outcome.penalties)
        return len(outcome.hands[seat]) - sizes[seat] - fines == NUMBERS[made[2]]
    return {
        "allows this card": not calls(outcome, 0, "Bad card"),
        "bars this card": calls(outcome, 0, "Bad card"),
        "reverses the direction": outcome.direction == -1,
        "skips the next player": outcome.turn == 2 * outcome.direction % 3,
        "gives you another turn": outcome.turn == 0,
    }[deed]
