"""What a rule, taken alone and with all its sentences, makes of one moment."""

from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.bans import Bans, call_for
from mao.language.laws import Fired, Laws, passes
from mao.language.lore import Lore
from mao.language.meaning import compile_test
from mao.language.scene import Scene
from mao.language.words import Message, is_same_gesture
from mao.model.cards import card_sign
from mao.workshop.narration import cost_of, told
from mao.workshop.parts import is_about

A_RULES_PHRASE: Final = "have a nice day"  # stands in for those of other rules
_PARRIED: Final = {
    "blocks": "it answers the challenge, which is over",
    "passes": "it answers the challenge, which passes on to the next player",
    "returns": "it sends the challenge back, and play changes direction",
}


class Moment(NamedTuple):
    """Something that a player does, or that happens to them."""

    # twin: a jump that some other rule allows. jump: a card out of turn, which this rule may allow.
    deed: t.Trigger | Literal["twin", "jump"]
    scene: Scene
    words: str = ""  # what is said, where that is the deed


def _phrases_owed(count: int) -> tuple[t.Sentence, ...]:
    """Stand-ins for other rules, for a rule that counts what they ask."""
    duties = tuple(t.MustSay(t.Phrases((f"phrase {number}",))) for number in range(count))
    cues = t.Plays(), t.Draws(), t.JumpsIn(), t.IsSkipped(), t.IsPenalised(), t.FailsToWin()
    others = (
        t.Says(t.Talk()),
        t.HandChanges(),
        t.TurnStarts(),
        t.RunsOut(),
        t.RoundStarts(),
        t.Does(""),
    )
    return tuple(t.When(cue, duties) for cue in (*cues, *others)) if count else ()


class Consequences:
    def __init__(self, rule: t.Rule) -> None:
        self.rule, self.laws = rule, Laws((rule,))
        self._bans = Bans(self.laws.in_force)

    def _lore(self, scene: Scene) -> Lore:
        names, phrases = self.laws.lore(scene)
        return Lore(names, (*phrases, A_RULES_PHRASE))

    def of(self, moment: Moment) -> list[str]:
        """Nothing, if the rule does not apply."""
        deed, scene, words = moment
        if scene.card is not None:
            found = self._of_card(deed, scene)
        else:
            assert not isinstance(deed, str)
            scene = replace(scene, words=words) if words else scene
            found = self._fired(deed, scene, words) + self._of_speech(words, scene)
        return list(dict.fromkeys(filter(None, found)))

    def _of_card(self, deed: object, scene: Scene) -> list[str]:
        laws, card, printed = self.laws, scene.card, scene.printed
        assert card is not None and printed is not None
        if deed == "jump" and laws.jump_for(scene) is None:
            return []
        found = [
            f"it counts as {card_sign(card)}" * (laws.acts_as(printed, None) == card != printed)
        ]
        jump = None if scene.in_turn else laws.jump_for(scene)
        is_turn = jump is None or jump[1].takes_turn
        if jump is not None:
            after = "play goes on from you" if is_turn else "the turn stays where it is"
            found.append(f"it stands, and {after}")
        elif scene.in_turn:
            fits, verdict = self._verdict(scene)
            found.append(verdict)
            if not fits:
                return found
        if laws.is_wild(printed):
            is_declared = card != laws.acts_as(printed, None)
            found.append(
                "it acts and is followed as that card" if is_declared else "you must declare it"
            )
        if scene.pile and laws.is_see_through(card, printed):
            found.append(f"the next card must follow {card_sign(scene.pile[-1].follows_as)}")
        found += self._fired(t.Plays(), scene, has_effects=is_turn)
        if deed == "twin" or jump is not None:
            found += self._fired(t.JumpsIn(), scene, is_turn=is_turn)
        return found

    def _verdict(self, scene: Scene) -> tuple[bool, str]:
        laws = self.laws
        fits, index = laws.verdict(scene)
        if scene.challenged:
            parry = laws.parry_for(scene)
            fits, index = False, laws.ban_since(parry[0] if parry else -1, scene)
            if index is None:
                return True, _PARRIED[parry[1].result] if parry else ""
        if index is None:
            return True, ""
        return fits, "it fits" if fits else f"it does not fit{cost_of(laws.penalty(index), scene)}"

    def _fired(
        self,
        trigger: t.Trigger,
        scene: Scene,
        words: str = "",
        has_effects: bool = True,
        is_turn: bool = True,
    ) -> list[str]:
        def is_meant(cue: t.Trigger) -> bool:
            if isinstance(cue, t.Does) and isinstance(trigger, t.Does):
                return not cue.gesture or is_same_gesture(cue.gesture, trigger.gesture)
            return not isinstance(cue, t.Says) or bool(
                call_for(cue.speech, Message(words), self._lore(scene))
            )

        others = _phrases_owed(scene.owing)
        laws = Laws((*others, self.rule)) if others else self.laws
        scene = replace(scene)  # firing writes down what is owed
        fired = [
            one for one in laws.fire(type(trigger), scene, is_meant) if one.rule >= len(others)
        ]
        for index, rule in laws.in_force.items():
            if not (isinstance(rule, t.When) and type(rule.trigger) is type(trigger)):
                continue
            if (
                is_about(rule, scene)
                and is_meant(rule.trigger)
                and (scene.may_pass or not passes(rule))
            ):
                outcomes = rule.then if compile_test(rule.condition)(scene) else rule.otherwise
                fired += [Fired(index, one) for one in outcomes if isinstance(one, t.Waive)]

        def happens(one: Fired) -> bool:
            outcome = one.outcome
            if scene.card is not None and scene.hand == 0 and isinstance(outcome, t.Effect):
                return has_effects and laws.despite_win(one)
            if isinstance(outcome, t.TurnEffect) and not is_turn:
                return False
            return has_effects or not isinstance(outcome, t.Effect)

        fired.sort(key=lambda one: (one.rule, not isinstance(one.outcome, t.Waive)))
        return [told(one, laws.penalty(rule), scene) for rule, one in filter(happens, fired)]

    def _of_speech(self, words: str, scene: Scene) -> list[str]:
        if not words:
            return []
        if broken := self._bans.broken(Message(words), scene, self._lore(scene)):
            return [f"you get a penalty{cost_of(self.laws.penalty(at), scene)}" for at, _ in broken]
        return [
            "no earlier ban is broken"
            for rule in self.laws.in_force.values()
            if isinstance(rule, t.Allow) and compile_test(rule.condition)(scene)
            if call_for(rule.speech, Message(words), self._lore(scene))
        ]
