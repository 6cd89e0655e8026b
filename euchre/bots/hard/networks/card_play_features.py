"""Network inputs for the decisions after trump is made."""

from functools import cache, lru_cache

import numpy as np

from euchre.bots.hard.networks import input_layout
from euchre.bots.hard.networks.observation import (
    Observation,
    encode_relative_seat,
    encode_rules,
    encode_thermometer,
    encode_thresholds,
    encode_went_under,
)
from euchre.bots.hard.simulator import card_masks
from euchre.bots.hard.simulator.array_types import IntArray
from euchre.bots.hard.simulator.batch import HandBatch, build_maker_points_table
from euchre.bots.hard.simulator.card_masks import CARD_BIT, LANE_WIDTH, MAX_CARDS_PER_LANE, has_any_bit
from euchre.bots.hard.simulator.equity import Equity
from euchre.bots.hard.simulator.table_layout import DEALER, MAX_HAND_POINTS
from euchre.rules import Phase, Rules

# A card network's outputs: eight relative ranks in each of four suits, and then these.
DEFEND_OUTPUT, NO_TRUMP_JOKER_OUTPUT, CARD_OUTPUT_COUNT = 32, 34, 35


def _build_relative_rank_table() -> IntArray:
    """Return the [live pattern, subset pattern] table: bit i is set if the subset has relative rank i."""
    table = np.zeros((1, 1), np.uint8)
    for _ in range(MAX_CARDS_PER_LANE):  # add a lower card each time
        size = len(table)
        relative_rank_bit = 1 << np.bitwise_count(np.arange(size)).clip(max=7)
        table = table.repeat(2, axis=0).repeat(2, axis=1)
        table[1::2, 1::2] |= relative_rank_bit[:, None]
    return table


def _rotate_seat_bits(words: IntArray, seat: IntArray) -> IntArray:
    """Rotate each nibble of `words`, which has one bit per seat, to start at `seat`."""
    unwrapped_mask = _UNWRAPPED_SEAT_MASKS[seat]
    return np.asarray(((words >> seat) & unwrapped_mask) | ((words << (4 - seat)) & ~unwrapped_mask))


_RELATIVE_RANK_TABLE = _build_relative_rank_table()
# [seat]: the bits of each nibble that a rotation fills by shifting right
_UNWRAPPED_SEAT_MASKS = (0b1111 >> np.arange(4, dtype=np.int64)) * 0x1111_1111_1111_1111
# [count]
_CAPPED_COUNT_CODES = {
    max_count: encode_thermometer(np.arange(MAX_CARDS_PER_LANE + 1).clip(max=max_count))
    for max_count in (2, 4, 6)
}
_RELATIVE_RANKS = np.arange(MAX_CARDS_PER_LANE + 1).clip(max=7)  # [live cards above]
_LANE_PATTERNS = np.arange(2 << card_masks.NO_TRUMP_JOKER_INDEX)
_SUIT_PATTERNS = _LANE_PATTERNS % (1 << MAX_CARDS_PER_LANE)  # [lane pattern]: without the no-trump joker
# [lane pattern]
_RELATIVE_RANK_OFFSETS = _SUIT_PATTERNS * len(_RELATIVE_RANK_TABLE)
_UNSEEN_COUNT_WORDS = input_layout.SUIT_FIELDS.pack_fields(
    unseen=_CAPPED_COUNT_CODES[6][np.bitwise_count(_SUIT_PATTERNS)]
)
_PLAYED_COUNT_BYTES = input_layout.SUIT_HISTORY_FIELDS.pack_fields(
    played=_CAPPED_COUNT_CODES[2][np.bitwise_count(_LANE_PATTERNS).clip(max=MAX_CARDS_PER_LANE)]
).astype(np.uint8)
_UNLIKELY_RANKS_MASK = 0b111111  # the first field of `SUIT_HISTORY_FIELDS`
_STILL_TO_PLAY_MASKS = (0b111, 0b011, 0b001, 0)  # [index in trick]: a bit for each other seat
_SEAT_OFFSETS = _LANE_INDICES = np.arange(4)[:, None]
_SEATS_CLOCKWISE = (_SEAT_OFFSETS + np.arange(4)) % 4  # [offset, seat]
_IGNORED_LOW_TRUMP_COUNT = 2  # the seven and eight of trump get no rank bit of their own
_RANK_BIT = 1 << (np.arange(len(CARD_BIT)) % LANE_WIDTH - _IGNORED_LOW_TRUMP_COUNT).clip(0, 7)  # [card]


@lru_cache(maxsize=64)
def _build_context_table(equity: Equity, rules: Rules, phase: Phase) -> IntArray:
    """Return [score, maker's team, seats out] words of `CARD_CONTEXT_FIELDS`, less the no-trump fields."""
    maker_points = build_maker_points_table(rules)
    payoffs = np.stack(
        [equity.payoffs[1][:, 4 - maker_points], equity.payoffs[0][:, 4 + maker_points]], axis=1
    )
    third_trick_gain, fifth_trick_gain = payoffs[..., 3] - payoffs[..., 2], payoffs[..., 5] - payoffs[..., 4]
    return input_layout.CARD_CONTEXT_FIELDS.pack_fields(
        rules=encode_rules(rules),
        third_trick=encode_thresholds(third_trick_gain, 1.5, 2.2, 2.6, 2.9, 3.2, 3.6, 4.2, 5),
        fifth_trick=encode_thresholds(fifth_trick_gain, 0.05, 0.5, 0.8, 1.2, 1.8, 2.6, 3.4, 4.5),
        partners_best=rules.partners_best,
        alone_must_take_five=rules.alone_must_take_five,
        burying=phase is Phase.BURY,
        giving=phase is Phase.GIVE,
    )


@lru_cache(maxsize=2)
def _build_stake_table(equity: Equity) -> IntArray:
    """Return [maker, seat, score] words of the stakes in `SMALL_TABLE_CONTEXT_FIELDS`, by bidding seat."""
    layout = equity.layout
    maker_points = build_maker_points_table(Rules(players=layout.player_count))[0]
    words = np.zeros((4, 4, equity.payoffs.shape[1]), np.int64)
    for maker in layout.bidding_seats:
        outcomes = layout.outcome_by_result[maker, maker_points + MAX_HAND_POINTS]  # [makers' tricks]
        payoffs = equity.payoffs[:, :, outcomes]
        signs = np.where(np.arange(layout.scorer_count) == layout.scorer_by_seat[maker], 1, -1)[:, None]
        # [scorer, score]: what each gains if its own side takes the trick
        third_trick_gains = signs * (payoffs[..., 3] - payoffs[..., 2])
        fifth_trick_gains = signs * (payoffs[..., 5] - payoffs[..., 4])
        low_stake_codes = encode_thresholds(-third_trick_gains, -0.8, 0)
        for seat in layout.bidding_seats:
            scorer = int(layout.scorer_by_seat[seat])
            words[maker, seat] = input_layout.SMALL_TABLE_CONTEXT_FIELDS.pack_fields(
                third_trick=encode_thresholds(third_trick_gains[scorer], -0.6, 0, 0.5, 1.1, 1.8, 2.5, 3.2, 4),
                fifth_trick=encode_thresholds(
                    fifth_trick_gains[scorer], 0.05, 0.3, 0.6, 0.9, 1.3, 1.8, 2.5, 3.3
                ),
                left_stake=low_stake_codes[(scorer + 1) % layout.scorer_count],
                right_stake=low_stake_codes[scorer - 1],
            )
    return words


@cache
def _build_seating_table(phase: Phase, completed_trick_count: int, index_in_trick: int) -> IntArray:
    """Return [seat, maker, sitting-out mask, makers' tricks] words of the `TABLE_FIELDS` that these fix."""
    seat, maker, sitting_out, tricks = np.ogrid[:4, :4, :16, : completed_trick_count + 1]
    others_sitting_out = (_rotate_seat_bits(sitting_out, seat) & 0b1111) >> 1
    return input_layout.TABLE_FIELDS.pack_fields(
        maker=encode_relative_seat(seat, maker),
        dealer=encode_relative_seat(seat, DEALER),
        still_to_play=_STILL_TO_PLAY_MASKS[index_in_trick] & ~others_sitting_out,
        makers_tricks=encode_thermometer(tricks),
        defenders_tricks=encode_thermometer(completed_trick_count - tricks),
        sitting_out=others_sitting_out,
        may_defend_alone=phase is Phase.DEFEND,
    )


def _build_suit_role_table() -> IntArray:
    """Return [trump, upcard, lane] words of the `SUIT_FIELDS` that these fix."""
    trump, upcard, lane = np.ogrid[: len(card_masks.TRUMPS), : len(CARD_BIT), :4]
    return input_layout.SUIT_FIELDS.pack_fields(
        is_upcard_suit=upcard // LANE_WIDTH == lane,
        is_next=(lane == 1) & (trump != card_masks.NO_TRUMP_INDEX),
    )


def _build_suit_precedence_table() -> IntArray:
    """Return the [trump, led suit, lane] terms that sort trump first, the led suit next, and ties by lane."""
    trump, led_suit, lane = np.ogrid[: len(card_masks.TRUMPS), : len(card_masks.SUIT_MASK), :4]
    is_trump = (lane == 0) & (trump != card_masks.NO_TRUMP_INDEX)
    return np.asarray(((2 * is_trump + (lane == led_suit)).astype(np.int64) << 40) + lane)


def _build_trick_trump_table() -> IntArray:
    """Return [trump, led suit, winning card] words of the `TABLE_FIELDS` that these fix."""
    trumps = card_masks.TRUMP_LANE_MASK[:, None, None]
    return input_layout.TABLE_FIELDS.pack_fields(
        trump_led=has_any_bit(trumps, card_masks.SUIT_MASK[:, None]),
        trump_winning=has_any_bit(trumps, CARD_BIT),
    )


_TRICK_TRUMP_TABLE = _build_trick_trump_table()
# [seats clockwise]; a negative index counts the other way round
_WINNING_SEAT_WORDS = input_layout.TABLE_FIELDS.pack_fields(
    winning=encode_relative_seat(0, np.arange(4)) >> 1
)
_SUIT_ROLE_TABLE, _SUIT_PRECEDENCE_TABLE = _build_suit_role_table(), _build_suit_precedence_table()
_NO_LANE = 4  # a led suit that matches no lane


def _take_lanes(table: IntArray, first_indices: IntArray, second_indices: IntArray | int) -> IntArray:
    """Return `table[first_indices, second_indices]` as [actor, lane], several times faster than indexing."""
    return table.reshape(-1, 4).take(first_indices * table.shape[1] + second_indices, axis=0)


def _encode_trump_ranks(trumps: IntArray) -> IntArray:
    """Return the bit masks `trumps` with the bits of the lowest trumps shifted out."""
    return np.asarray(trumps >> _IGNORED_LOW_TRUMP_COUNT)


class CardPlayEncoder:
    """Encodes the actor's view once trump is made. Arrays are [actor] unless annotated otherwise."""

    def __init__(self, batch: HandBatch, rows: IntArray) -> None:
        """Precompute the arrays that the features share, for the acting seat in each of `rows`."""
        self.batch, self.rows = batch, rows
        self.seat = batch.turn[rows]
        self.hand, self.live = batch.get_actor_cards(rows)
        self.winning_card = batch.winning_card[rows]
        self.upcard = batch.upcard[rows]
        self.is_following = batch.index_in_trick > 0
        self.unseen = self.live & ~(self.hand | CARD_BIT[self.winning_card])
        self.trump, self.maker, self.sitting_out = (
            batch.trump[rows],
            batch.maker[rows],
            batch.sitting_out[rows],
        )
        self.trumps = card_masks.TRUMP_LANE_MASK[self.trump]
        # [seat, actor]: flat indices into a [row, seat] array
        self.seat_indices = 4 * rows + _SEATS_CLOCKWISE.take(self.seat, axis=1)
        self.played = batch.played.take(self.seat_indices)  # [seat, actor]
        self.live_offsets = _RELATIVE_RANK_OFFSETS.take(card_masks.split_lanes(self.live))  # [actor, lane]

    def compute_relative_rank(self, cards: IntArray) -> IntArray:
        """Return the number of live cards, at most 7, above each of [..., actor] `cards` in its suit."""
        return _RELATIVE_RANKS.take(np.bitwise_count(self.live & card_masks.HIGHER_CARDS_MASK[cards]))

    def encode_relative_ranks(self, cards: IntArray) -> IntArray:
        """Convert [..., actor] masks to [..., actor, lane] bytes with one bit per card's relative rank."""
        return np.asarray(
            _RELATIVE_RANK_TABLE.take(
                self.live_offsets + card_masks.split_lanes(cards & card_masks.ALL_LANES_MASK)
            )
        )

    def encode_suits(self) -> IntArray:
        """Return [actor, lane] words of `SUIT_FIELDS`."""
        words = input_layout.SUIT_FIELDS.pack_fields(
            suit_flags=card_masks.split_lanes(_rotate_seat_bits(self.batch.suit_flags[self.rows], self.seat)),
            own_cards=self.encode_relative_ranks(self.hand),
        )
        words |= _take_lanes(_SUIT_ROLE_TABLE, self.trump, self.upcard)
        words |= _UNSEEN_COUNT_WORDS.take(card_masks.split_lanes(self.unseen))
        return words

    def compute_suit_order(self, suit_words: IntArray) -> IntArray:
        """Return each suit's [lane, actor] position: trump, the suit led, then by `suit_words`."""
        led_suit = self.batch.led_suit[self.rows] if self.is_following else _NO_LANE
        precedence = (4 * suit_words + _take_lanes(_SUIT_PRECEDENCE_TABLE, self.trump, led_suit)).T.copy()
        return np.asarray((precedence[:, None] > precedence).sum(axis=0))

    def encode_high_cards(self) -> IntArray:
        """Return words of `HIGH_CARD_FIELDS`."""
        is_upcard_outstanding = has_any_bit(self.live & ~self.hand, CARD_BIT[self.upcard])
        counts = _CAPPED_COUNT_CODES[4].take(np.bitwise_count(self.played & self.trumps))  # [seat, actor]
        return input_layout.HIGH_CARD_FIELDS.pack_fields(
            card_to_beat=encode_thermometer(self.compute_relative_rank(self.winning_card) + 1)
            if self.is_following
            else 0,
            upcard_relative_rank=np.where(
                is_upcard_outstanding, 1 << self.compute_relative_rank(self.upcard), 0
            ),
            upcard_rank=_RANK_BIT[self.upcard],
            trumps_gone=_encode_trump_ranks(self.trumps & ~self.batch.live[self.rows]),
            trumps_played=(counts << (4 * _SEAT_OFFSETS)).sum(axis=0),
        )

    def encode_table_state(self) -> IntArray:
        """Return words of `TABLE_FIELDS`."""
        batch, rows, seat = self.batch, self.rows, self.seat
        seating_table = _build_seating_table(batch.phase, batch.completed_trick_count, batch.index_in_trick)
        word: IntArray = seating_table[seat, self.maker, self.sitting_out, batch.maker_tricks[rows]]
        word |= input_layout.TABLE_FIELDS.pack_fields(
            ordered_up=batch.ordered[rows], went_under=encode_went_under(batch, rows, seat) >> 1
        )
        if self.is_following:
            word |= _WINNING_SEAT_WORDS[batch.winner[rows] - seat]
            word |= _TRICK_TRUMP_TABLE[self.trump, batch.led_suit[rows], self.winning_card]
        return word

    def encode_rules_and_score(self, equity: Equity) -> IntArray:
        """Return words of `CARD_CONTEXT_FIELDS`, or of `SMALL_TABLE_CONTEXT_FIELDS` without partners."""
        batch = self.batch
        score_index = batch.score_index[self.rows]
        if batch.layout.has_partners:
            word: IntArray = _build_context_table(equity, batch.rules, batch.phase)[
                score_index, self.maker & 1, np.bitwise_count(self.sitting_out)
            ]
        else:
            word = _build_stake_table(equity)[self.maker, batch.get_bidding_seats(self.rows), score_index]
            word |= input_layout.SMALL_TABLE_CONTEXT_FIELDS.pack_fields(rules=encode_rules(batch.rules))
        if batch.rules.no_trump:
            word |= input_layout.CARD_CONTEXT_FIELDS.pack_fields(
                no_trump=self.trumps == 0,
                lone_joker_held=card_masks.get_bit(self.hand, card_masks.NO_TRUMP_JOKER_INDEX),
                lone_joker_unseen=card_masks.get_bit(self.unseen, card_masks.NO_TRUMP_JOKER_INDEX),
                lone_joker_winning=self.winning_card == card_masks.NO_TRUMP_JOKER_INDEX,
            )
        return word

    def encode_history(self, suit_order: IntArray) -> list[IntArray]:
        """Return [actor, byte] arrays that describe the other seats' past plays.

        `suit_order` is [actor, position], and holds flat indices into an [actor, lane] array.
        """
        played = self.played[1:]  # [other, actor]
        unlikely_cards = self.batch.unlikely_cards.take(self.seat_indices[1:]) & self.unseen
        suit_history = (
            self.encode_relative_ranks(unlikely_cards) & _UNLIKELY_RANKS_MASK
        )  # [other, actor, lane]
        suit_history |= _PLAYED_COUNT_BYTES.take(card_masks.split_lanes(played))
        trump_history = input_layout.TRUMP_HISTORY_FIELDS.pack_fields(
            played=_encode_trump_ranks(played & self.trumps)
        ).astype(np.uint8)
        return [*suit_history.reshape(3, -1).take(suit_order, axis=1), trump_history.T]


def encode_card_play(
    batch: HandBatch, rows: IntArray, moves: IntArray, equity: Equity, with_history: bool
) -> Observation:
    """Return the observation of the actor in each of `rows`, whose options are [actor, option] `moves`."""
    encoder, actor = CardPlayEncoder(batch, rows), np.arange(len(rows))
    suit_words = encoder.encode_suits()
    suit_positions = encoder.compute_suit_order(suit_words)
    suit_order = np.empty((len(rows), 4), np.intp)  # [actor, position]: flat [actor, lane] indices
    suit_order[actor, suit_positions] = 4 * actor + _LANE_INDICES
    parts = [
        input_layout.SUIT_FIELDS.to_bytes(suit_words.take(suit_order)),
        input_layout.HIGH_CARD_FIELDS.to_bytes(encoder.encode_high_cards()),
        input_layout.TABLE_FIELDS.to_bytes(encoder.encode_table_state()),
        input_layout.CARD_CONTEXT_FIELDS.to_bytes(encoder.encode_rules_and_score(equity)),
    ]
    input_bytes = np.concatenate(
        parts + encoder.encode_history(suit_order) if with_history else parts, axis=1
    )
    if batch.phase is Phase.DEFEND:
        return Observation(input_bytes, moves + DEFEND_OUTPUT)
    # [option, actor]
    cards = moves.T.copy()
    output_indices = 8 * suit_positions[cards // LANE_WIDTH, actor] + encoder.compute_relative_rank(cards)
    if batch.rules.no_trump:
        output_indices[cards == card_masks.NO_TRUMP_JOKER_INDEX] = NO_TRUMP_JOKER_OUTPUT
    return Observation(input_bytes, output_indices.T)
