"""Checks the claims in the reason for every legal move of random hands.

python -m tests.ideas.claims --hands 6000 --seed 1 [--players 3]
"""

import re
from argparse import ArgumentParser
from collections import Counter
from dataclasses import fields
from random import Random

from euchre.bots import LEVELS
from euchre.ideas import argue_move, topic_of
from euchre.ideas.claims import list_claims, render_argument
from euchre.ideas.claims.bid_facts import CallsBlind
from euchre.ideas.claims.card_facts import IsAlone
from euchre.ideas.claims.score_facts import LonerIsStopped, LonerPayoff
from euchre.rules import Deal, Hand, Rules
from tests.ideas.checker import FalseClaimError, check_alternatives_are_legal, check_argument, iter_layouts

BAD_WORDING = re.compile(
    r"\b[Yy]ou (?:has|is|plays|calls|picks)\b|you's"
    r"|(?<![a-z] and )\b(?:North|South|East|West) (?:have|are|play|call|pick)\b"
    r"|(?:makers|defenders) has|\bone \w+s\b(?! a guess)|(?:^|\. )[a-z]|[^.]$|^$|\bclose\b"
)
# "Side" also means a suit other than trump, and "leave it alone" means no loner.
PARTNERSHIP_WORDING = re.compile(
    r"partner|team|\blone|(?<!trick )\balone|\bmakers\b"
    r"|(?:your|'s|other|own) side\b(?! (?:card|suit|winner|loser))",
    re.IGNORECASE,
)
ABSENT_PLAYER_WORDING = {
    3: re.compile(r"North|third seat"),
    2: re.compile(r"West|East|defenders|other defender|opponents|(?:second|third) (?:seat|hand)"),
}
PROGRESS_INTERVAL = 500  # hands


def check_table_wording(state, *texts):
    """Raise `FalseClaimError` if a text mentions a partner, team, loner or seat that `state` lacks."""
    for text in () if state.rules.players == 4 else texts:
        if PARTNERSHIP_WORDING.search(text) or ABSENT_PLAYER_WORDING[state.rules.players].search(text):
            raise FalseClaimError(f"{text!r} does not fit {state.rules.players} players")


def check_reason(hand, move, layouts, names=None, *, instead_of=None):
    """Raise `FalseClaimError` if the reason for `move` is false, ungrammatical or silent about a loner.

    Return its idea, and the number of claims checked.
    """
    state, view = hand.state, hand.view()
    idea, argument = argue_move(view, move, instead_of=instead_of)
    why = render_argument(argument, view, names)
    claim_types = {type(claim) for claim in list_claims(argument)}
    is_against_loner = state.phase == "play" and state.is_alone and state.is_defender(state.turn)
    if is_against_loner and not claim_types & {IsAlone, LonerIsStopped}:
        raise FalseClaimError(f"The opposing loner is not mentioned in {why!r}")
    if move.endswith("!") and len(view.legal) > 1 and LonerPayoff not in claim_types:
        raise FalseClaimError(f"No reason for going alone in {why!r}")
    if BAD_WORDING.search(why):
        raise FalseClaimError(f"Bad wording in {why!r}")
    if view.is_blind and claim_types != {CallsBlind}:
        raise FalseClaimError(f"A blind dealer is told {why!r}")
    idea_labels = (idea.name, idea.lesson, idea.topic.heading) if idea else ()
    check_table_wording(state, why, topic_of(view, move).heading, *idea_labels)
    check_alternatives_are_legal(hand, move, argument)
    return idea, check_argument(hand, move, argument, layouts)


def deal_mixed_hand(rng, players=4):
    """Return a fresh hand for `players` at any score. Half have no house rule."""
    changes = {
        rule.name: rng.choice(rule.metadata["choices"])
        for rule in fields(Rules)
        if rule.name != "players" and rng.random() < 0.6
    }
    rules = Rules(players=players, **(changes if rng.random() < 0.5 else {}))
    score = [rng.randrange(rules.target) for _ in rules.table.scorers]
    return Hand.start(Deal.create_shuffled(rng.choice(rules.table.seats), rules, rng), rules, score)


def audit_reasons(hand_count, rng, players=4):
    """Check the reason for every legal move of `hand_count` hands, addressed to a random seat.

    Return the counts of reasons, claims and each idea, and the error messages.
    """
    counts, errors = Counter(), []
    for _ in range(hand_count):
        hand = deal_mixed_hand(rng, players)
        names = {rng.choice(hand.state.seats): "you"}
        levels = {seat: LEVELS[rng.choice(["medium", "easy"])] for seat in hand.state.seats}
        while not hand.state.result:
            view = hand.view()
            if len(view.legal) > 1:
                layouts = list(iter_layouts(hand, rng, 2))
                instead_of = rng.choice([None, "pass" if "pass" in view.legal else rng.choice(view.legal)])
                for move in view.legal:
                    try:
                        idea, claim_count = check_reason(hand, move, layouts, names, instead_of=instead_of)
                        counts.update({"claims": claim_count, idea: 1})
                    except FalseClaimError as error:
                        errors.append(str(error))
                    counts["reasons"] += 1
            hand = hand.after(levels[view.seat](view, rng))
    return counts, errors


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, choices=[4, 3, 2], default=4)
    args = parser.parse_args()
    rng, totals = Random(args.seed), Counter()
    for start_index in range(0, args.hands, PROGRESS_INTERVAL):
        hand_count = min(PROGRESS_INTERVAL, args.hands - start_index)
        counts, errors = audit_reasons(hand_count, rng, args.players)
        totals.update(counts, hands=hand_count, errors=len(errors))
        summary = "{hands} hands, {claims} claims in {reasons} reasons: {errors} false".format_map(totals)
        print(*errors, summary, sep="\n", flush=True)
    raise SystemExit(bool(totals["errors"]))
