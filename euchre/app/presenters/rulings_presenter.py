"""Help's text on what real tables do about the errors that the game does not allow."""

from euchre.app.view_models.rules_model import Ruling
from euchre.rules import Rules

RENEGE_PENALTIES = {  # by the number of players
    4: ["After that, the hand stops and the other team scores 2, or 4 if someone went alone."],
    3: [
        "After that, the hand stops. If the maker reneged, each defender scores 2.",
        "If either defender reneged, the maker scores 2, and neither defender scores."
        " That costs the other defender too, so agree on it beforehand.",
    ],
    2: ["After that, the hand stops and the other player scores 2."],
}
TABLE_TALK_LISTENERS = {4: "a partner", 3: "the other defender"}  # by the number of players


def list_rulings(rules: Rules) -> list[Ruling]:
    """Return the usual rulings for `rules.players`. Table talk is omitted if no seat has an ally."""
    rulings: list[Ruling] = [
        {
            "heading": "A renege",
            "paragraphs": [
                "You had a card of the suit led, and played something else."
                " Often it is the left bower, mistaken for its printed suit.",
                "Notice it before the trick is turned over, and you can usually swap the card at no cost.",
                *RENEGE_PENALTIES[rules.players],
            ],
        },
        {
            "heading": "A misdeal",
            "paragraphs": [
                "Someone has too many cards or too few, or a card showed its face during the deal."
                " Gather the cards, and the same dealer deals again."
            ],
        },
        {
            "heading": "Out of turn",
            "paragraphs": [
                "Someone leads or bids out of turn. A friendly table lets that player take it back."
                " A strict one scores it like a renege."
            ],
        },
    ]
    if listener := TABLE_TALK_LISTENERS.get(rules.players):
        text = (
            f"A remark or a signal that tells {listener} about a hand is treated the same way:"
            " forgiven among friends, and scored like a renege where play is strict."
        )
        rulings.append({"heading": "Table talk", "paragraphs": [text]})
    return rulings
