"""Words that may stand for a word of the grammar. The word as typed always remains a choice."""

from typing import Final

# Before the colon is the grammar's word. Plurals and "-ing" forms follow by themselves.
_ALIKE = """
    player: dude bloke fella fellow chap gal lad participant competitor individual contestant
    player: soul sucker sod
    swap: swop
    everyone: yall evryone errybody
    deck: pack talon stockpile
    change: alter vary
    changed: altered swapped
    reverse: invert
    reversed: inverted
    draw: fetch collect
    that: which who
    who: whom
    when: whenever
    each: every
    every: each
    on: upon
    play: lay
    played: laid placed dropped
    choose: select
    get: receive obtain
    pile: heap discards
    same: selfsame
    next: subsequent
    previous: foregoing
    number: digit numeral figure
    suit: symbol
    face: figure
    banned: disallowed barred blacklisted
    allowed: acceptable permissible
    skipped: bypassed jumped
    left: lefthand
    right: righthand
    extra: additional further
    backwards: backward
    upwards: upward
    downwards: downward
    towards: toward
    beneath: neath
    must: gots needa
"""
# What an ear, a thumb or autocorrect makes of a word.
_SOUNDS = """
    to: too
    say: sat sey sai
    play: okay pay plat
    allowed: aloud alowed
    whole: hole
    knock: nock
    right: rite
    new: knew
    suit: soot sute
    of: ov
    what: wat wut
    when: whn
    have: hav
    be: iz
    that: dat tht
    card: crd
    again: agen agian
    next: nekst
    eight: ate
"""


def _senses(table: str) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for line in table.split("\n"):
        meant, _, words = line.strip().partition(":")
        for word in words.split():
            found[word] = found.get(word, frozenset()) | {meant}
    return found


STANDS_FOR: Final = _senses(_ALIKE + _SOUNDS)

# These may stand before any word of a phrase, and change nothing.
_IDLE = """actually literally simply basically automatically obviously totally officially instantly
immediately promptly now always absolutely definitely damn bloody poor unlucky kindly duly hereby
henceforth straightaway legit deadass lowkey freaking frickin fricking friggin effing merely
strictly therefore thus hence certainly indeed personally successfully sadly unfortunately
luckily consequently accordingly subsequently"""
FILLERS: Final = frozenset(_IDLE.split())
