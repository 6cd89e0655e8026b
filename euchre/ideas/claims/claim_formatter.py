"""The noun phrases of claims, including the pronouns and elisions between consecutive clauses."""

from collections.abc import Sequence

from euchre.rules import Card, Seat, Suit, View, get_effective_suit
from euchre.text.grammar import conjugate_verb
from euchre.text.sentence_formatter import Names, SentenceFormatter, format_suit_singular

type Seats = tuple[Seat, ...]  # one seat, or both seats of a team


class ClaimFormatter(SentenceFormatter):
    """Formats the fields of consecutive claims. Call `start_clause` before rendering each."""

    def __init__(self, view: View, names: Names | None = None) -> None:
        super().__init__(view, names)
        self._owners = {card: seat for seat, card in view.state.trick} | dict.fromkeys(view.cards, view.seat)
        self._named_cards: set[Card] = set()
        self._subject_card: Card | None = None
        self._pronoun_card: Card | None = None
        self._subject: str | None = None
        self._elidable_subject: str | None = None

    def start_clause(self, *, is_coordinated: bool, continues_sentence: bool = False) -> None:
        """Start a clause. One that `is_coordinated` with the previous clause omits a repeated subject."""
        only_card = next(iter(self._named_cards)) if len(self._named_cards) == 1 else None
        if self._named_cards or not continues_sentence:  # within a sentence, an antecedent persists
            self._pronoun_card = self._subject_card or only_card
        self._elidable_subject = self._subject if is_coordinated else None
        self._named_cards, self._subject, self._subject_card = set(), None, None

    def format_card_name(self, card: Card) -> str:
        """Return the name of `card`, and record it as named, which affects later references to it."""
        self._named_cards.add(card)
        return super().format_card_name(card)

    def format_owned_card(self, card: Card) -> str:
        """Return "West's ace of clubs" for a card in this hand or trick, and else "the ace of clubs"."""
        owner = self._owners.get(card)
        return self.format_held_card(owner, card) if owner else self.format_card(card)

    def format_subject_card(self, card: Card, *, is_owned: bool = False) -> str:
        """Name `card`, and make it the antecedent of "it" in the next clause."""
        self._subject_card = card
        return self.format_owned_card(card) if is_owned else self.format_card(card)

    def refer_to_card(self, card: Card) -> str:
        """Return "it" if `card` is the previous clause's subject or only card, else `format_owned_card`."""
        if card != self._pronoun_card or self._named_cards - {card}:
            return self.format_owned_card(card)
        self._named_cards.add(card)
        return "it"

    def format_seats(self, seats: Sequence[Seat]) -> str:
        """Return the name of one seat, or "the makers" or "the defenders" for a team's two `seats`."""
        if len(seats) == 1:
            return self.format_name(seats[0])
        return "the makers" if self.state.maker in seats else "the defenders"

    def format_clause(self, subject: Seat | Seats, verb_phrase: str) -> str:
        """Return `subject` and the second-person `verb_phrase` in agreement, eliding a repeated subject."""
        seats = (subject,) if isinstance(subject, Seat) else subject
        name = self._subject = self.format_seats(seats)
        is_inflected = len(seats) == 1 and verb_phrase.split()[0] not in _UNINFLECTED_VERBS
        clause = conjugate_verb(name, verb_phrase) if is_inflected else f"{name} {verb_phrase}"
        return clause.removeprefix(f"{name} ") if name == self._elidable_subject else clause

    def format_suit_noun(self, suit: Suit) -> str:
        """Return "trump", or the singular name of a side `suit`: "club"."""
        return "trump" if suit is self.state.trump_or_none else format_suit_singular(suit)

    def format_card_noun(self, card: Card) -> str:
        """Return `format_suit_noun` of the effective suit of `card`."""
        return self.format_suit_noun(get_effective_suit(card, self.state.trump))


_UNINFLECTED_VERBS = {"may", "can", "cannot", "will", "would", "called", "passed", "picked", "turned"}
