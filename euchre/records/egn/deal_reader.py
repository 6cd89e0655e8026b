"""Reconstruction of one EGN deal: track who held each card, assign the unknown cards, then replay."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from euchre.records.egn.holding_tracker import GoingUnder, HoldingTracker
from euchre.records.egn.ruleset import THROW_IN_ANNOTATION
from euchre.records.egn.schema import BIDDING_PHASE_TYPE, UNKNOWN_CARD, DealPhase, EgnDeal
from euchre.rules import (
    DEFEND_ALONE,
    HIDDEN,
    JOKER,
    PASS,
    SEATS,
    SUITS,
    THROW_IN,
    Call,
    Card,
    EuchreError,
    Hand,
    IllegalMoveError,
    Move,
    NotationError,
    Phase,
    RuleError,
    Rules,
    Seat,
    State,
    Suit,
    Swap,
)
from euchre.rules.deal import validate_cards
from euchre.rules.legality import get_illegal_reason
from euchre.text.grammar import convert_to_third_person

SUIT_BY_CALL_TOKEN = {"n": Suit.NO_TRUMP, **{suit.lower(): suit for suit in SUITS}}


def is_unknown_card(token: str) -> bool:
    """Return whether `token` has an unknown rank or suit, as in "Xx"."""
    return len(token) == 2 and "X" in token.upper()


def parse_card(token: str, trump: Suit | None) -> Card | None:
    """Parse an EGN card, or return `None` if it is unknown. `trump` resolves relative tokens such as "R"."""
    if is_unknown_card(token):
        return None
    token = token.upper()
    if trump:
        token = {"R": "JT", "L": "JN"}.get(token, token)
        token = token[:-1] + {"T": trump, "N": trump.next}.get(token[-1], token[-1])
    return JOKER if token == "B" else Card("9" + token[1:] if token[0] == "N" else token)


def _parse_known_cards(tokens: list[str], trump: Suit | None) -> list[Card]:
    """Parse `tokens`, omitting those that stand for an unknown card."""
    return [card for token in tokens if (card := parse_card(token, trump))]


def format_card(card: Card) -> str:
    """Return the EGN token of `card`, such as "Th", or "B" for the joker."""
    return "B" if card == JOKER else card.capitalize()


@dataclass(frozen=True)
class DealInput:
    """One deal and its context. `calls`, `tricks` and `partners_best` may hold candidates for unknowns."""

    deal: EgnDeal
    hand_index: int
    rules: Rules
    score: Sequence[int]
    names: Mapping[Seat, str]
    calls: list[str]
    tricks: list[list[str]]
    partners_best: Card | None = None

    @property
    def bidding_phase(self) -> DealPhase:
        return find_phase(self.deal, BIDDING_PHASE_TYPE)

    @property
    def is_alone(self) -> bool:
        return any(phase.get("isAlone") for phase in self.deal["phases"])


def find_phase(deal: EgnDeal, phase_type: str) -> DealPhase:
    """Return the first phase of `deal` with `phase_type`, or an empty phase."""
    return next((phase for phase in deal["phases"] if phase["type"] == phase_type), DealPhase())


class ReconstructedDeal(NamedTuple):
    """A replayed hand. The file does not determine the locations of `placeholder_cards`."""

    hand: Hand
    placeholder_cards: set[Card]
    is_truncated: bool = False


class UnknownPartnersBestError(Exception):
    """Play continues after partner's best, but the file does not name the card."""


class DealReader:
    """Applies the moves of one `DealInput` to a public `State`, then replays them on a complete deal."""

    def __init__(self, deal_input: DealInput) -> None:
        self.input = deal_input
        self.moves: list[tuple[Move, str]] = []  # each with its location in the file

    def read_deal(self) -> ReconstructedDeal:
        """Return the reconstruction, or raise an `EuchreError` that locates the first invalid move."""
        deal_input, initial_state = self.input, self.input.deal["initialState"]
        with self._locate_errors(""):
            upcard = parse_card(initial_state["upCard"], None)
            if upcard is None:
                raise NotationError("The upcard must be known.")
            validate_cards([upcard], deal_input.rules)
            self.state = State.start(
                deal_input.rules, SEATS[initial_state["dealer"]], upcard, deal_input.score
            )
            going_under = self._parse_going_under()
            self._apply_pre_bidding_moves(going_under)
        self._apply_bids()
        with self._locate_errors(""):
            listed_hands = [
                _parse_known_cards(cards, self.state.trump_or_none)
                for cards in initial_state.get("playerCards", [])
            ]
            self.holdings = HoldingTracker(
                self.state, dict(zip(SEATS, listed_hands, strict=False)), going_under
            )
        self._apply_face_down_moves()
        self._apply_lone_defense()
        self._apply_card_plays()
        return ReconstructedDeal(self._replay_moves(going_under), self.holdings.placeholder_cards)

    @contextmanager
    def _locate_errors(self, location: str, seat: Seat | None = None) -> Iterator[None]:
        """Prefix an `EuchreError` from the block with the deal, `location` and the name of `seat`."""
        self.location = location
        try:
            yield
        except EuchreError as error:
            reason = str(error)
            if seat:
                name = self.input.names[seat]
                location += f" by {name}"
                reason = convert_to_third_person(reason, name)
            raise type(error)(f"Deal {self.input.hand_index + 1}{location}: {reason}") from None

    def _apply_move(self, move: Move) -> None:
        """Apply and record `move`, checking its legality against the public state only."""
        if reason := get_illegal_reason(self.state, None, move):
            raise IllegalMoveError(reason)
        self.state = self.state.after(move)
        self.moves.append((move, self.location))

    def _parse_going_under(self) -> GoingUnder | None:
        """Return the three-card exchange with the kitty, or `None` if there is none."""
        exchanges = [
            exchange
            for exchange in self.input.bidding_phase.get("cardExchanges", [])
            if len(exchange["cards"]) != 1
        ]
        if not exchanges:
            return None
        exchanges.sort(key=lambda exchange: "sender" not in exchange)
        card_groups = [_parse_known_cards(exchange["cards"], None) for exchange in exchanges]
        is_swap = [len(card_group) for card_group in card_groups] == [3, 3] and "sender" in exchanges[0]
        if not (is_swap and self.state.rules.going_under):
            raise RuleError(
                "cardExchanges holds three cards each way for go_under, or one for partners_best."
            )
        return GoingUnder(SEATS[exchanges[0]["sender"]], *card_groups)

    def _apply_pre_bidding_moves(self, going_under: GoingUnder | None) -> None:
        """Apply the throw-in and going-under turns, which EGN does not list as calls."""
        comments = self.input.bidding_phase.get("callAnnotations", {}).get("0", [])
        thrower = next(
            (seat for index, seat in enumerate(SEATS) if THROW_IN_ANNOTATION.format(index) in comments), None
        )
        has_later_moves = bool(self.input.calls or going_under)
        while self.state.phase is Phase.THROW_IN and (has_later_moves or thrower):
            self._apply_move(THROW_IN if self.state.turn is thrower else PASS)
        while self.state.phase is Phase.GO_UNDER and has_later_moves:
            self._apply_move(HIDDEN if going_under and self.state.turn is going_under.seat else PASS)

    def _apply_bids(self) -> None:
        """Apply the deal's recorded calls and passes in order; raise at the first invalid one."""
        suits = {**SUIT_BY_CALL_TOKEN, "Order": self.state.upcard.suit}
        for call_number, token in enumerate(self.input.calls, 1):
            with self._locate_errors(f", call {call_number}", self.state.turn):
                suit = suits.get(token)
                if not suit and token != "Pass":
                    raise NotationError(f"{token!r:.20} is not a call that can be made here.")
                if self.state.call:
                    raise IllegalMoveError("Trump was already made.")
                self._apply_move(Call.from_suit(suit, self.input.is_alone) if suit else PASS)

    def _parse_face_down_cards(self) -> dict[Phase, Card | None]:
        """Return the discard and the cards exchanged for partner's best, by phase; `None` if unknown."""
        state, bidding = self.state, self.input.bidding_phase
        # With no upcard taken, the only discard there can be is the loner's.
        discard_phase = Phase.DISCARD if state.is_upcard_taken else Phase.BURY
        tokens = {discard_phase: bidding.get("discard", UNKNOWN_CARD)}
        for exchange in bidding.get("cardExchanges", []):
            if len(exchange["cards"]) == 1:
                if not (state.maker and state.is_alone and state.rules.partners_best):
                    raise RuleError("A single card changes hands only for a loner, under partners_best.")
                from_loner = exchange.get("sender") == SEATS.index(state.maker)
                tokens[Phase.BURY if from_loner else Phase.GIVE] = exchange["cards"][0]
        cards = {phase: parse_card(token, state.trump_or_none) for phase, token in tokens.items()}
        return cards | {Phase.GIVE: cards.get(Phase.GIVE) or self.input.partners_best}

    def _apply_face_down_moves(self) -> None:
        """Apply the discard, burial and partner's best as hidden moves, and update `holdings`."""
        with self._locate_errors(""):
            cards = self._parse_face_down_cards()
        if self.state.is_upcard_taken:
            self.holdings.add_card(self.state.dealer, self.state.upcard)
        locations = {
            Phase.DISCARD: ", the discard",
            Phase.BURY: ", the card buried",
            Phase.GIVE: ", partner's best",
        }
        has_later_moves = any(self.input.tricks) or "aloneDefender" in self.input.bidding_phase
        while self.state.phase in locations:
            state = self.state
            card = cards.pop(state.phase, None)
            if not (card or has_later_moves or any(cards.values())):
                return
            if state.phase is Phase.GIVE and not card:
                raise UnknownPartnersBestError
            with self._locate_errors(locations[state.phase], state.turn):
                if card:
                    self.holdings.remove_card(state, card)
                if card and state.phase is Phase.GIVE:
                    self.holdings.add_card(state.turn.partner, card)
                self._apply_move(HIDDEN)

    def _apply_lone_defense(self) -> None:
        """Apply each defender's decision to defend alone or pass, as `aloneDefender` implies."""
        bidding = self.input.bidding_phase
        defender = SEATS[bidding["aloneDefender"]] if "aloneDefender" in bidding else None
        with self._locate_errors(""):
            while self.state.phase is Phase.DEFEND and (any(self.input.tricks) or defender):
                self._apply_move(DEFEND_ALONE if self.state.turn is defender else PASS)
            if defender and defender is not self.state.lone_defender:
                raise IllegalMoveError(f"{self.input.names[defender]} cannot defend alone here.")

    def _apply_card_plays(self) -> None:
        """Apply the recorded tricks and update `holdings`; raise at the first invalid card."""
        tricks = self.input.tricks
        for trick_number, trick in enumerate(tricks, 1):
            trick_size = 4 - len(self.state.seats_sitting_out)
            with self._locate_errors(f", trick {trick_number}"):
                if len(trick) > trick_size or (len(trick) < trick_size and any(tricks[trick_number:])):
                    raise NotationError(f"A trick here is a list of {trick_size} cards.")
            for token in trick:
                with self._locate_errors(f", trick {trick_number}, card {token:.8}", self.state.turn):
                    card = parse_card(token, self.state.trump_or_none)
                    if card is None:
                        raise NotationError("A card that was played must be known.")
                    if self.state.phase is Phase.PLAY:
                        self.holdings.remove_card(self.state, card)
                    self._apply_move(card)

    def _replay_moves(self, going_under: GoingUnder | None) -> Hand:
        """Replay the recorded moves on a complete deal. This is the step that detects a revoke."""
        with self._locate_errors(""):
            hand = Hand.start(
                self.holdings.build_complete_deal(self.state), self.state.rules, self.state.score
            )
        face_down: dict[Phase, Move] = {**self.holdings.face_down}
        for move, location in self.moves:
            with self._locate_errors(location, hand.state.turn):
                if going_under and hand.state.phase is Phase.GO_UNDER:
                    face_down[Phase.GO_UNDER] = Swap.from_cards(going_under.buried)
                hand = hand.after(face_down[hand.state.phase] if move is HIDDEN else move)
        return hand
