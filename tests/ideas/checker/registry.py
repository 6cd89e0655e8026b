"""The registry of one check per claim type, and the function that applies it to an argument."""

import pkgutil
import re
from importlib import import_module
from itertools import islice

from euchre.ideas.claims import Claim, Fact, Maxim, list_claims
from tests.ideas.checker.futures import Contract, iter_futures
from tests.ideas.checker.world import World

MAX_FUTURE_COUNT = 30_000  # futures sampled before a possibility is reported as false
CHECKS = {}
POSITION_WORDS = re.compile(
    r"\b(?:north|south|east|west|clubs?|spades?|diamonds?|hearts?)\b|\d", re.IGNORECASE
)


class FalseClaimError(AssertionError):
    pass


def register_check(claim_type):
    """Return a decorator that registers `check(world, claim) -> bool` for `claim_type`."""

    def register(check):
        assert claim_type not in CHECKS
        CHECKS[claim_type] = check
        return check

    return register


def get_current_contract(world, claim):
    """Return the contract that is being played after the move."""
    sitting_out = (world.ally,) if world.move == "defend" else ()
    return Contract(world.trump, world.state.maker, (*world.state.seats_sitting_out, *sitting_out))


def register_future_check(claim_type, get_contract=get_current_contract):
    """Return a decorator that registers `does_happen(world, future, claim) -> bool` for a possibility.

    The claim passes if it happens in one sampled future, played under `get_contract(world, claim)`.
    """

    def register(does_happen):
        def check(world, claim):
            futures = islice(iter_futures(world, get_contract(world, claim)), MAX_FUTURE_COUNT)
            return any(does_happen(world, future, claim) for future in futures)

        register_check(claim_type)(check)
        return does_happen

    return register


@register_check(Maxim)
def check_maxim(world, claim):
    return not POSITION_WORDS.search(f"{claim.text} {claim.small_table_text}")


def check_argument(hand, move, argument, layouts):
    """Raise `FalseClaimError` unless every claim about `move` in `hand` passes; return the number checked.

    A `Fact` is checked in each of `layouts`, from `iter_layouts`, and any other claim in the first.
    """
    worlds = [World(hand, move, hands) for hands in layouts]
    claims = list_claims(argument)
    for claim in claims:
        for world in worlds if isinstance(claim, Fact) else worlds[:1]:
            if not CHECKS[type(claim)](world, claim):
                raise FalseClaimError(
                    f"{claim} is false for {move} in {hand.deal} after {' '.join(hand.moves)}"
                    f" at {tuple(hand.state.score)} under {hand.state.rules.format_changes()}"
                )
    return len(claims)


def check_alternatives_are_legal(hand, move, argument):
    """Raise `FalseClaimError` if a claim about the card `move` names a held card that is not a legal move."""
    held_cards = set(hand.cards(hand.state.turn))
    illegal_cards = held_cards - set(hand.legal) if move in held_cards else set()
    for claim in list_claims(argument):
        for value in vars(claim).values():
            if illegal_cards.intersection(value if isinstance(value, tuple) else [value]):
                raise FalseClaimError(
                    f"{claim} names an illegal card for {move} in {hand.deal} after {' '.join(hand.moves)}"
                )


def list_unchecked_types(package):
    """Import every module of `package`; return its claim types that can render and have no check."""
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    claim_types = [Claim]
    for claim_type in claim_types:
        claim_types.extend(claim_type.__subclasses__())
    return [
        claim_type
        for claim_type in claim_types
        if claim_type.__module__.startswith(package.__name__)
        and claim_type.render is not Claim.render
        and claim_type not in CHECKS
    ]
