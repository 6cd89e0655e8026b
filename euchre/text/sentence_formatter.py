"""Names of seats and cards for the coach's sentences, in the second or third person."""

from collections.abc import Iterable, Mapping

from euchre.rules import Card, Rank, Seat, Suit, View
from euchre.text.grammar import YOU, conjugate_verb, format_list, format_possessive, is_second_person

type Names = Mapping[Seat, str]  # an omitted seat gets its compass name

PLAYER_PREFIX = "the player "  # of a name such as "the player on your left", which has no possessive


def format_suit_singular(suit: Suit) -> str:
    """Return the singular name of `suit`: "club"."""
    return suit.display_name.removesuffix("s")


class SentenceFormatter:
    """Formats the seats and cards of `view`, naming each seat as in `names`.

    `you`, `your` and `you_have` refer to `view.seat` under its given name, such as "Ada", "Ada's" and "Ada
    has". By default that seat is named "you". `ally` is its partner or, with three players, the other
    defender. With fewer than four players there are no teams, so a side is named by its seats.
    """

    def __init__(self, view: View, names: Names | None = None) -> None:
        """Precompute common phrases for the seat of `view`, which is "you" if `names` is `None`."""
        self.seat, self.state = view.seat, view.state
        self.names = {view.seat: YOU} if names is None else names
        self.you, self.your = self.format_name(view.seat), self.format_possessive(view.seat)
        self.you_have = self.conjugate(view.seat, "have")
        self.ally, self.has_partners = view.state.get_ally(view.seat), view.state.table.has_partners

    def format_name(self, seat: Seat) -> str:
        return self.names.get(seat, seat.display_name)

    def format_possessive(self, seat: Seat) -> str:
        return format_possessive(self.format_name(seat))

    def conjugate(self, seat: Seat, verb: str) -> str:
        """Return the name of `seat` with the second-person `verb` in agreement: "you are", "North is"."""
        return conjugate_verb(self.format_name(seat), verb)

    def conjugate_for_mover(self, verb: str) -> str:
        """Return the name of the view's seat with `verb` in agreement."""
        return self.conjugate(self.seat, verb)

    def format_own_side(self, verb_phrase: str) -> str:
        """Return the side of the view's seat with the second-person `verb_phrase` in agreement.

        "win" gives "your side wins", or without teams "you win" or "you and East win".
        """
        if self.has_partners:
            return conjugate_verb(f"{self.your} side", verb_phrase)
        if self.ally:
            return f"{self.format_names([self.seat, self.ally])} {verb_phrase}"
        return self.conjugate_for_mover(verb_phrase)

    def format_names(self, seats: Iterable[Seat]) -> str:
        """Return the names of `seats` as a list, with "you" first."""
        return format_list(sorted(map(self.format_name, seats), key=lambda name: not is_second_person(name)))

    def format_card_name(self, card: Card) -> str:
        """Return "right bower" or "left bower" once trump is made, and otherwise the name of `card`."""
        trump = self.state.trump_or_none
        if trump and card.rank is Rank.JACK and card.suit in (trump, trump.next):
            return "right bower" if card.suit is trump else "left bower"
        return card.name

    def format_card(self, card: Card) -> str:
        """Return the name of `card` with the definite article: "the left bower"."""
        return f"the {self.format_card_name(card)}"

    def format_own_card(self, card: Card) -> str:
        """Return the name of `card` with the possessive of the view's seat: "your ace of clubs"."""
        return self.format_held_card(self.seat, card)

    def format_held_card(self, seat: Seat, card: Card) -> str:
        """Return the name of `card` with the possessive of `seat`: "West's ace of clubs"."""
        if (name := self.format_name(seat)).startswith(PLAYER_PREFIX):
            return f"{self.format_card(card)} {name.removeprefix(PLAYER_PREFIX)}"
        return f"{self.format_possessive(seat)} {self.format_card_name(card)}"

    @property
    def opponents(self) -> list[Seat]:
        """The opponents who are not sitting out."""
        seats = self.state.list_opponents(self.seat)
        return [seat for seat in seats if seat not in self.state.seats_sitting_out]

    @property
    def leading_opponent(self) -> Seat:
        """The opponent with the most points; the nearest clockwise wins a tie."""
        return max(self.state.list_opponents(self.seat), key=self.state.score.get_points)

    @property
    def any_opponent_name(self) -> str:
        """Whichever opponent acts: "the other side", or without teams "an opponent" or the only one."""
        if self.has_partners:
            return "the other side"
        return self.opponents_name if len(self.opponents) == 1 else "an opponent"

    @property
    def opponents_name(self) -> str:
        """The opposing team's name: "the makers", "the defenders", or a lone opponent's own name."""
        if len(self.opponents) == 1:
            return self.format_name(self.opponents[0])
        return "the makers" if self.state.maker in self.opponents else "the defenders"
