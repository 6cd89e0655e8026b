"""Checks of the claims in `euchre.ideas.claims.score_facts`."""

from euchre.ideas.claims import score_facts
from tests.ideas.checker.registry import register_check
from tests.ideas.checker.world import compute_maker_score, get_rank_under


def is_score(world, points):
    return points == world.points


def compute_maker_points(world, trick_count, *, is_alone, has_lone_defender=False):
    """Return the makers' net points for `trick_count` tricks."""
    return compute_maker_score(
        world.rules, trick_count, is_alone=is_alone, has_lone_defender=has_lone_defender
    )


def compute_points(world, won_trick_count):
    """Return the net points of the mover's side if it ends this hand with `won_trick_count` tricks."""
    is_making = world.is_ally(world.state.maker)
    points = compute_maker_points(
        world,
        won_trick_count if is_making else 5 - won_trick_count,
        is_alone=world.state.is_alone,
        has_lone_defender=bool(world.state.lone_defender),
    )
    return points if is_making else -points


def count_max_tricks(world):
    """Return the tricks of the mover's side if it wins all the remaining ones."""
    return world.count_tricks_won() + 5 - len(world.state.tricks)


def needs_every_trick(world):
    """Return whether one more lost trick costs the mover's side points."""
    return compute_points(world, count_max_tricks(world)) > compute_points(world, count_max_tricks(world) - 1)


def does_lost_trick_settle_points(world):
    """Return whether one more lost trick costs points, and leaves no later trick worth winning."""
    points_now = compute_points(world, world.count_tricks_won())
    return needs_every_trick(world) and compute_points(world, count_max_tricks(world) - 1) == points_now


def is_defending(world):
    return not world.is_ally(world.state.maker)


@register_check(score_facts.EuchreMakesScore)
def check_euchre_makes_score(world, claim):
    opponent_points = world.theirs - compute_maker_points(world, 0, is_alone=False)
    return (
        is_score(world, claim.points)
        and claim.points_after == (world.ours, opponent_points)
        and opponent_points < world.rules.target
    )


@register_check(score_facts.LoneMarchMakesScore)
def check_lone_march_makes_score(world, claim):
    opponent_points = world.theirs + compute_maker_points(world, 5, is_alone=True)
    expected_points = (world.ours, opponent_points) if opponent_points < world.rules.target else None
    return claim.seat in world.opponents and claim.points_after == expected_points


@register_check(score_facts.EuchreLosesGame)
def check_euchre_loses_game(world, claim):
    return is_score(world, claim.points) and world.theirs + 2 >= world.rules.target


@register_check(score_facts.EuchreCostsNothingExtra)
def check_euchre_costs_nothing_extra(world, claim):
    return is_score(world, claim.points) and len(world.points) == 2 and world.theirs + 1 >= world.rules.target


@register_check(score_facts.PointsWinGame)
def check_points_win_game(world, claim):
    is_outright_win = len(world.points) == 2 or world.ours > world.theirs
    return (
        is_score(world, claim.points)
        and world.ours + claim.points_needed == world.rules.target
        and is_outright_win
    )


@register_check(score_facts.OpponentsNeedPoints)
def check_opponents_need_points(world, claim):
    points = dict(zip(world.seats, world.state.score, strict=True))
    return all(
        seat in world.opponents and points[seat] + claim.points_needed >= world.rules.target
        for seat in claim.seats
    )


@register_check(score_facts.EuchreGivesGame)
def check_euchre_gives_game(world, claim):
    if len(world.seats) != 3 or claim.seat is not world.ally:
        return False
    maker, target = world.state.maker, world.rules.target
    points = dict(zip(world.seats, world.state.score, strict=True))
    # Of two defenders who are level, the one on the maker's left wins.
    is_ahead = points[claim.seat] + (claim.seat is world.get_left_seat(maker)) > world.ours
    return is_ahead and points[claim.seat] + 2 >= target > points[maker] + 1 and count_max_tricks(world) >= 3


@register_check(score_facts.LonerBonusIsWorthless)
def check_loner_bonus_is_worthless(world, claim):
    return world.ours + compute_maker_points(world, 5, is_alone=False) >= world.rules.target


@register_check(score_facts.EuchreCostsTwo)
def check_euchre_costs_two(world, claim):
    return compute_maker_points(world, 0, is_alone=False) == -2


@register_check(score_facts.LonerPayoff)
def check_loner_payoff(world, claim):
    points = [compute_maker_points(world, trick_count, is_alone=True) for trick_count in (3, 4, 5)]
    return points == ([-2, -2, 4] if claim.needs_all_five else [1, 1, 4])


@register_check(score_facts.LoneDefensePayoff)
def check_lone_defense_payoff(world, claim):
    points = [
        compute_maker_points(world, trick_count, is_alone=True, has_lone_defender=True)
        for trick_count in (2, 3)
    ]
    return world.state.phase == "defend" and points == [-4, compute_maker_points(world, 3, is_alone=True)]


@register_check(score_facts.OneTrickStopsLoner)
def check_one_trick_stops_loner(world, claim):
    return (
        world.state.is_alone
        and is_defending(world)
        and not world.count_tricks_won()
        and claim.is_euchre == (compute_points(world, 1) > 0)
    )


@register_check(score_facts.LonerIsStopped)
def check_loner_is_stopped(world, claim):
    return (
        world.state.is_alone
        and claim.seat is world.state.maker
        and is_defending(world)
        and world.count_tricks_won() > 0
    )


@register_check(score_facts.OneTrickStopsMarch)
def check_one_trick_stops_march(world, claim):
    return is_defending(world) and not world.count_tricks_won() and len(world.state.tricks) >= 3


@register_check(score_facts.OnlyMarchRemains)
def check_only_march_remains(world, claim):
    return (
        not is_defending(world)
        and count_max_tricks(world) == 5
        and compute_points(world, world.count_tricks_won()) == 1
    )


@register_check(score_facts.LostTrickIsEuchre)
def check_lost_trick_is_euchre(world, claim):
    max_trick_count = count_max_tricks(world)
    return (
        not is_defending(world)
        and claim.has_lost_trick == (max_trick_count < 5)
        and compute_points(world, max_trick_count - 1) < 0 < compute_points(world, max_trick_count)
    )


@register_check(score_facts.EuchreNeedsEveryTrick)
def check_euchre_needs_every_trick(world, claim):
    return is_defending(world) and count_max_tricks(world) == 3


@register_check(score_facts.MustBeRisked)
def check_must_be_risked(world, claim):
    return claim.card in world.hands[world.me] and needs_every_trick(world)


@register_check(score_facts.CanRegainLead)
def check_can_regain_lead(world, claim):
    kept_cards = world.list_kept_cards()
    is_unbeatable = not any(
        world.does_beat(card, claim.card) for card in world.list_held_cards(world.opponents)
    )
    return (
        claim.card in kept_cards
        and len(kept_cards) >= 2
        and world.get_suit(claim.card) == world.trump
        and is_unbeatable
        and not does_lost_trick_settle_points(world)
    )


@register_check(score_facts.SavesTrump)
def check_saves_trump(world, claim):
    winners = [card for card in world.hand.legal if world.does_beat(card, world.get_winning_card())]
    won_trick_count = world.count_tricks_won()
    gains_points = compute_points(world, won_trick_count + 1) > compute_points(world, won_trick_count)
    is_early_first_trick = not won_trick_count and len(world.state.tricks) < 3
    must_stop_loner = is_defending(world) and world.state.is_alone
    is_decisive = does_lost_trick_settle_points(world) or (
        gains_points and (must_stop_loner or not is_early_first_trick)
    )
    return (
        claim.card in world.list_kept_cards()
        and claim.card == min(winners, key=lambda card: get_rank_under(world.trump, card))
        and not is_decisive
    )


@register_check(score_facts.IsThirdTrick)
def check_is_third_trick(world, claim):
    return world.count_tricks_won() == 2 and world.is_trick_ours() and compute_points(world, 3) > 0


@register_check(score_facts.PointsAreSettled)
def check_points_are_settled(world, claim):
    return compute_points(world, world.count_tricks_won()) == compute_points(world, count_max_tricks(world))
