"""A clue must mean to the learner just what its sentence means to the table."""

from itertools import islice

from mao.bots.learning import cues
from mao.language import tree as t
from mao.language.laws import Laws
from tests.bots.company import bot_table


def test_each_clue_holds_just_when_its_rule_fires():
    table = bot_table("mao", kinds=("regular", "random", "random"), told=[])
    list(islice(table.play_round(2), 200))
    cases = [one for one in table.bots[0]._learner._book.recent if cues.PLAY in one.clues]
    assert len(cases) >= 20
    spelt = [cues.spell((cues.PLAY, clue)) for clue in cues.ALL]
    laws = Laws(tuple(t.When(trigger, (t.TakePenalty(),), test) for trigger, test in spelt))
    for case in cases:
        fired = {spelt[rule] for rule, _ in laws.fire(t.Plays, case.occasion.scene)}
        assert fired == {spelt[cues.ALL.index(clue)] for clue in case.clues if clue in cues.ALL}
