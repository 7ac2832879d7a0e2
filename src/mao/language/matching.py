"""The laws of the cards themselves: what each counts as, and what may be laid on what."""

from mao.language import tree as t
from mao.language.meaning import Test, compile_test, is_kind
from mao.language.reach import sees_only_top
from mao.language.scene import Scene
from mao.model.cards import CARD, EVERY_CARD, JOKER, RANK, SUIT, Card


class Matching:
    def __init__(self, rules: dict[int, t.Sentence]) -> None:
        self.jokers = 0  # in each pack
        self.jump_in: tuple[int, t.JumpIn] | None = None  # the latest rule for twins
        self._counts_as: dict[Card, Card] = {}
        wilds: list[t.Kind] = []
        self._see_through: list[t.Kind] = []
        # These three have the latest rule first.
        self._fits: list[tuple[int, Test, t.Fit]] = []
        self._jumps: list[tuple[int, Test, t.JumpIn]] = []
        self._parries: list[tuple[int, Test, t.Parry]] = []
        self._fits_of: dict[tuple[Card, Card], list[tuple[int, Test, t.Fit]]] = {}
        for index, rule in rules.items():
            match rule:
                case t.Fit():
                    self._fits.insert(0, (index, compile_test(rule.condition), rule))
                case t.JumpIn(condition=None):
                    self.jump_in = index, rule
                    self._jumps.insert(0, (index, _is_twin, rule))
                case t.JumpIn():
                    self._jumps.insert(0, (index, compile_test(rule.condition), rule))
                case t.Parry():
                    self._parries.insert(0, (index, compile_test(rule.condition), rule))
                case t.Wild():
                    wilds.append(rule.kind)
                case t.SeeThrough():
                    self._see_through.append(rule.kind)
                case t.CountsAs():
                    self._counts_as |= _recast(rule)
                case t.Jokers():
                    self.jokers = rule.per_pack
        self.wild_cards = {
            card
            for kind in wilds
            for card in EVERY_CARD
            if is_kind(kind, self._counts_as.get(card, card), card)
        }
        # A twin is always laid as a twin, whatever else might let it jump in.
        self._jumps.sort(key=lambda jump: jump[2].condition is not None)
        self.has_jumps = bool(self._jumps)
        self.recasts = bool(self._counts_as)
        self.has_parries = bool(self._parries)
        # Whether the top card and the debt alone decide which cards fit.
        self.fits_by_top = not any(rule.follows_own for _, _, rule in self._jumps) and all(
            sees_only_top(rule.condition)
            for rule in rules.values()
            if isinstance(rule, t.Fit | t.JumpIn | t.Parry)
        )

    def is_wild(self, card: Card) -> bool:
        return card in self.wild_cards

    def is_see_through(self, card: Card, printed: Card) -> bool:
        return any(is_kind(kind, card, printed) for kind in self._see_through)

    def acts_as(self, card: Card, declared: Card | None) -> Card:
        if declared is not None and self.is_wild(card):
            card = declared
        return self._counts_as.get(card, card)

    def verdict(self, scene: Scene) -> tuple[bool, int | None]:
        """Whether the scene's card fits, and the rule that says so, if one does."""
        for index, test, rule in self._fit_rules(scene):
            holds = test(scene)
            if rule.verdict == "exactly" or holds != (rule.verdict == "only"):
                return holds and rule.verdict != "cannot", index
        return JOKER in (scene.card, scene.at(1)), None

    def ban_since(self, since: int, scene: Scene) -> int | None:
        """A rule later than `since` that bars the card, even as the answer to a challenge."""
        for index, test, rule in self._fit_rules(scene):
            if index <= since:
                break
            if rule.verdict in ("cannot", "only") and test(scene) == (rule.verdict == "cannot"):
                return index
        return None

    def _fit_rules(self, scene: Scene) -> list[tuple[int, Test, t.Fit]]:
        assert scene.card is not None and scene.printed is not None
        key = scene.card, scene.printed
        if key not in self._fits_of:
            self._fits_of[key] = [fit for fit in self._fits if is_kind(fit[2].kind, *key)]
        return self._fits_of[key]

    def jump_for(self, scene: Scene) -> tuple[int, t.JumpIn] | None:
        """The rule that would let the scene's card be laid out of turn."""
        for index, test, rule in self._jumps:
            if _is_about(rule, scene) and (scene.laid_top or not rule.follows_own) and test(scene):
                return index, rule
        return None

    def parry_for(self, scene: Scene) -> tuple[int, t.Parry] | None:
        for index, test, rule in self._parries:
            if _is_about(rule, scene) and test(scene):
                return index, rule
        return None


def _is_about(rule: t.JumpIn | t.Parry, scene: Scene) -> bool:
    return scene.card is not None and is_kind(rule.kind, scene.card, scene.printed or scene.card)


def _is_twin(scene: Scene) -> bool:
    return bool(scene.pile) and scene.printed == scene.pile[-1].card


def _recast(rule: t.CountsAs) -> dict[Card, Card]:
    """A joker that is given a rank but no suit stays a joker."""
    return {
        card: CARD[rule.rank or RANK[card], suit]
        for card in EVERY_CARD
        if is_kind(rule.kind, card, card) and (suit := rule.suit or SUIT[card])
    }
