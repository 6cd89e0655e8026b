"""Classification and description of a mistake."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.coach.evaluator.results import PairedRollout
from euchre.coach.mistakes.bid_detectors import detect_bid_mistake
from euchre.coach.mistakes.costs import RolloutSample, describe_outcome
from euchre.coach.mistakes.discard_detectors import DISCARD_DETECTORS
from euchre.coach.mistakes.estimates import Estimate
from euchre.coach.mistakes.events import Event
from euchre.coach.mistakes.follow_detectors import select_follow_detectors
from euchre.coach.mistakes.kinds import SMALL_TABLE_KINDS, MistakeKind
from euchre.coach.mistakes.lead_detectors import select_lead_detectors
from euchre.coach.mistakes.move_pair import BidPair, CardPair, Finding
from euchre.ideas import Names
from euchre.ideas.card_play.ally_arguments import argue_against_euchre, must_stop_march
from euchre.ideas.claims import Argument, render_argument
from euchre.rules import Card, Move, View
from euchre.text.grammar import capitalize_sentences
from euchre.text.sentence_formatter import SentenceFormatter


class Diagnosis(NamedTuple):
    key: str  # a key of `MISTAKE_KINDS`; "other" if no detector matches
    title: str  # "You trumped too high", with no final period
    text: str  # one or two sentences
    argument: Argument = ()  # the claims that `text` renders

    def list_observations(self) -> list[tuple[Move, Event]]:
        """Return each event that `text` measures, with the move after which it does."""
        estimates = (part for part in self.argument if isinstance(part, Estimate))
        return [observation for estimate in estimates for observation in estimate.list_observations()]


def _detect_game_losing_defense(pair: CardPair) -> Finding | None:
    """Diagnose a card played while a euchre would win the game for the other defender."""
    if not (cause := argue_against_euchre(pair)):
        return None
    if must_stop_march(pair) and pair.better in pair.beating_cards and pair.move not in pair.beating_cards:
        return None
    return Finding(MistakeKind.FORGOT_THE_SCORE, cause, describe_outcome)


def _detect_card_mistake(pair: CardPair) -> Finding | None:
    """Return the first finding of the lead, follow or discard detectors that apply to `pair`."""
    if pair.is_leading:
        detectors = select_lead_detectors(pair)
    elif pair.move in pair.beating_cards or pair.better in pair.beating_cards:
        detectors = select_follow_detectors(pair)
    else:
        detectors = DISCARD_DETECTORS
    return next(filter(None, (detect(pair) for detect in (_detect_game_losing_defense, *detectors))), None)


def detect_mistake(view: View, move: Move, better: Move) -> Finding:
    """Return the finding of the first detector that matches the legal, inequivalent `move` and `better`."""
    if isinstance(move, Card) and isinstance(better, Card):
        finding = _detect_card_mistake(CardPair(view, move, better))
    else:
        finding = detect_bid_mistake(BidPair(view, move, better))
    if finding is None:
        return Finding(MistakeKind.OTHER, ())
    if view.state.table.has_partners:
        return finding
    return finding._replace(kind=SMALL_TABLE_KINDS.get(finding.kind, finding.kind))


def classify_mistake(view: View, move: Move, better: Move) -> MistakeKind:
    """Return the kind of mistake that `move` is, given the `better` move of its grade. Runs no search."""
    return detect_mistake(view, move, better).kind


def build_diagnosis(
    view: View, move: Move, better: Move, rollouts: Sequence[PairedRollout], names: Names | None = None
) -> Diagnosis:
    """Return the diagnosis of `move`, measuring its cost on its paired `rollouts` with `better`."""
    kind, cause, describe_cost = detect_mistake(view, move, better)
    argument = (*cause, *describe_cost(RolloutSample(view, move, better, rollouts)))
    title = capitalize_sentences(f"{SentenceFormatter(view, names).you} {kind.habit}")
    return Diagnosis(kind.value, title, render_argument(argument, view, names), argument)
