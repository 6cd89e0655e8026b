"""The rules in force, as Help and Settings show them."""

from dataclasses import fields
from functools import cache

from euchre.app.presenters.card_presenter import build_card_model
from euchre.app.presenters.rulings_presenter import list_rulings
from euchre.app.view_models.rules_model import RulesModel
from euchre.records import links
from euchre.rules import (
    PRESET_DESCRIPTIONS,
    STANDARD,
    Card,
    Rules,
    Suit,
    filter_by_suit,
    score_tricks,
)

TABLE_DESCRIPTIONS = {  # by the number of players
    4: "The usual game: you and a partner against the other two.",
    3: "Also called cutthroat. Each player has a score, and whoever calls trump plays against the other two.",
    2: "One against one, with five cards each. The rest of the deck stays face down.",
}
# Arguments of `score_tricks`: the makers' tricks, whether a maker is alone, and whether a defender is.
SCORING_EXAMPLES = {
    "Makers take 3 or 4 tricks": (3, False, False),
    "Makers take all 5: a march": (5, False, False),
    "A maker alone takes all 5": (5, True, False),
    "A maker alone takes 3 or 4": (3, True, False),
    "Makers take fewer than 3: a euchre": (2, False, False),
}
SINGLE_MAKER_EXAMPLES = {
    "The maker takes 3 or 4 tricks": (3, False, False),
    "The maker takes all 5: a march": (5, False, False),
    "The maker takes fewer than 3: a euchre": (2, False, False),
}
EXAMPLE_TRICK = (  # each card, its caption, and the fewest players of a table that shows it
    ("KC", "Led", 2),
    ("AC", "Follows, higher", 3),
    ("9H", "No clubs: trumps, and wins", 2),
    ("TC", "Must follow", 4),
)


@cache
def build_rules_model(rules: Rules) -> RulesModel:
    """Return the values, preset name, share link and help texts that describe `rules`."""
    changes = rules.drop_inapplicable().get_changes()
    enabled_rules = (rule.metadata for rule in fields(Rules) if changes.get(rule.name) is True)
    hearts = Suit.HEARTS
    return {
        "values": rules.to_dict(),
        "preset": rules.preset_name,
        "label": rules.label,
        "meaning": _describe_rules(rules),
        "link": links.encode_rules_link(rules),
        "has_partners": rules.table.has_partners,
        "goal_text": _describe_goal(rules),
        "deck_text": f"The deck has {rules.deck} cards{' and a joker' if rules.benny else ''}."
        " Each of the four suits has these, from high to low:",
        "steps": _describe_hand_steps(rules),
        "deck": [
            build_card_model(card) for card in reversed(filter_by_suit(rules.cards, Suit.SPADES, hearts))
        ],
        "trumps": [
            build_card_model(card, hearts) for card in reversed(filter_by_suit(rules.cards, hearts, hearts))
        ],
        "trick": [
            {"name": caption, "cards": [build_card_model(Card(code), hearts)]}
            for code, caption, min_player_count in EXAMPLE_TRICK
            if rules.players >= min_player_count
        ],
        "sides_text": _describe_sides(rules),
        "scoring": _build_scoring_rows(rules),
        "in_force": [[rule["title"], rule["meaning"]] for rule in enabled_rules],
        "rulings_text": "Here you cannot make any of these slips, but with real cards everyone does."
        " Clubs differ, so settle them before the first deal."
        f" These are usual rulings for {rules.table.name.lower()} Euchre.",
        "rulings": list_rulings(rules),
    }


def _describe_goal(rules: Rules) -> str:
    """Return who plays against whom under `rules`, and how the game is won."""
    if rules.table.has_partners:
        return (
            "You and the player across from you are partners against the other two."
            " Each hand, one team chooses the trump suit and must then win three of the five tricks."
            f" The first team to {rules.target} points wins."
        )
    return (
        f"{rules.table.name} Euchre. {TABLE_DESCRIPTIONS[rules.players]}"
        " Each hand, one player chooses the trump suit and must then win three of the five tricks."
        f" The first to {rules.target} points wins."
    )


def _describe_sides(rules: Rules) -> str:
    """Return the definitions of the maker and the defenders, with any tie-break between defenders."""
    if rules.table.has_partners:
        return "The team that chose trump are the makers, and the others the defenders."
    if rules.players == 2:
        return "The player who chose trump is the maker, and the other is the defender."
    return (
        "The player who chose trump is the maker, and the other two defend together for that hand."
        f" If both defenders reach {rules.target} at once, the higher score wins, and on a tie"
        " the one on the maker's left."
    )


def _describe_hand_steps(rules: Rules) -> list[list[str]]:
    """Return the heading and text of each step of a hand under `rules`."""
    second_round = "If everyone passes, each may call one of the other suits"
    second_round += ", or no trump. " if rules.no_trump else ". "
    if rules.stick_the_dealer:
        second_round += "The dealer is stuck, and may not pass again."
    else:
        second_round += "If all pass again, nobody scores."
    if rules.no_trump and rules.benny:
        second_round += " At no trump the Benny is still a trump, and the only one."
    going_alone = "With a great hand, turn on Go alone before you call. Your partner sits out."
    if rules.partners_best:
        going_alone += " First you put one card out of play, and your partner gives you one in its place."
    if rules.alone_must_take_five:
        going_alone += " You must then take all five tricks."
    going_alone += " If the dealer sits out, nobody takes the upcard, and it is marked “Not taken”."
    lone_lead = (
        ", or the one on the loner's left if somebody is alone"
        if rules.drop_inapplicable().lead_left_of_loner
        else ""
    )
    first_round = (
        "Starting on the dealer's left, pass or order up that card's suit as trump."
        " If it is ordered, the dealer takes the card and discards one."
    )
    if rules.benny and rules.blind_benny:
        first_round += " A dealer who turns up the Benny calls any suit first, and only then sees the hand."
        going_alone += " A blind call is never alone."
    return [
        ["The deal", "Everyone gets five cards. The rest are the kitty, and its top card is turned up."],
        ["First round", first_round],
        ["Second round", second_round],
        *([["Going alone", going_alone]] if rules.table.has_partners else []),
        ["Five tricks", f"The player on the dealer's left plays first{lone_lead}."],
        ["The next hand", "The points are scored, and the deal moves one seat to the left."],
    ]


def _describe_rules(rules: Rules) -> str:
    """Return the description of the preset of `rules`, or else the house rules that are in force."""
    if rules.label in PRESET_DESCRIPTIONS:
        blind_note = " A dealer who turns up the joker calls blind." if rules.blind_benny else ""
        return PRESET_DESCRIPTIONS[rules.label] + blind_note
    changes, rules_in_force = [], rules.drop_inapplicable()
    for rule in fields(Rules):
        value, title = getattr(rules_in_force, rule.name), rule.metadata["title"].partition(" (")[0]
        if value != getattr(STANDARD, rule.name) and rule.name != "players":
            changes.append(title if value is True else f"{title}: {value or 'off'}")
    if rules.players == STANDARD.players:
        return f"A mix of house rules: {'; '.join(changes)}."
    if changes:
        return f"{rules.table.name}, with house rules: {'; '.join(changes)}."
    return f"{rules.table.name}, with the standard rules."


def _build_scoring_rows(rules: Rules) -> list[list[str]]:
    """Return the `[result, points]` rows of the help page's scoring table under `rules`."""
    has_partners = rules.table.has_partners
    examples = dict(SCORING_EXAMPLES if has_partners else SINGLE_MAKER_EXAMPLES)
    if rules.drop_inapplicable().defend_alone:
        examples["A lone defender takes 3 or more"] = (2, True, True)
    if rules.super_euchre:
        examples["Defenders take all 5" if has_partners else "The maker takes no trick"] = (0, False, False)
    defenders = {4: "the defenders", 3: "each defender", 2: "the defender"}[rules.players]
    points = {description: score_tricks(rules, *arguments)[1] for description, arguments in examples.items()}
    return [
        [description, str(net_points) if net_points > 0 else f"{-net_points} to {defenders}"]
        for description, net_points in points.items()
    ]
