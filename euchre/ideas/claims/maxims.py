"""What players hold to be true in general. No single deal makes a maxim true or false."""

from euchre.ideas.claims.claim import Maxim

# The strength of a call
FOUR_TRUMPS_SUFFICE = Maxim("four trumps or more usually take three tricks")
THREE_TRUMPS_TAKE_TWO = Maxim("three trumps usually take two tricks or more")
SMALL_TRUMPS_TAKE_TWO = Maxim("even without a bower, three trumps usually take two tricks")
TWO_TOP_TRUMPS_TAKE_TWO = Maxim("two top trumps usually take two tricks")
TWO_TRUMPS_AND_ACE_TAKE_TWO = Maxim("two trumps with an ace beside them often take two tricks")
TOP_TRUMP_AND_RUFF_TAKE_TWO = Maxim("a top trump and a second one often take two tricks")
PARTNER_ADDS_ONE = Maxim("a partner is usually good for one")
ASSIST_NEEDS_LESS = Maxim("the dealer's partner usually needs less than an opponent")
PLENTY_FOR_CALL = Maxim("usually plenty for a call")
TOP_CARDS_HOLD = Maxim("top cards usually hold")
SIDE_RUN_WINS = Maxim("they often win after trump is drawn")
THIN_CALL_PAYS = Maxim("even a thin call often pays", "even a thin call sometimes pays")
DEALERS_TEAM_IS_WEAK_IN_NEXT = Maxim(
    "the dealer's side is usually weak in the color that it passed",
    "a dealer who passes seldom has a bower of that color",
)
PARTNER_HAS_OTHER_COLOR = Maxim("a partner who passes one color often has help in the other")
SACRIFICE_BLOCKS_LONER = Maxim(
    "such a call is a sacrifice: with partner's best, a loner often takes all five"
)
TURN_DOWN_ALLOWS_LONER = Maxim("with partner's best, a turn-down often lets an opponent go alone")
RIGHT_BOWER_BEATS_LENGTH = Maxim("the right bower usually counts for more than an extra small trump")

# The weakness of a call
TOO_FEW_TRUMPS = Maxim("a call usually needs at least two trumps")
TWO_TRUMPS_NEED_BOWER = Maxim("two trumps without a bower are usually too few")
TWO_TRUMPS_NEED_RIGHT = Maxim("two trumps are usually too few without the right bower")
TWO_TRUMPS_NEED_ACE = Maxim("two trumps usually need an ace beside them")
TWO_TRUMPS_FALL_SHORT = Maxim("even two good trumps often come up a trick short")
SMALL_TRUMPS_FALL_SHORT = Maxim("small trumps often lose to the bowers")
THREE_TRUMPS_NEED_HELP = Maxim("even three trumps often need a side winner")
NO_TRUMP_NEEDS_ACES = Maxim("no trump usually needs three top cards")
TOO_LITTLE_TO_ORDER = Maxim("usually too little to order")
ORDERING_NEEDS_THREE = Maxim(
    "the dealer's opponents usually need three good trumps",
    "an opponent of the dealer usually needs three good trumps",
)
ASSIST_NEEDS_TWO = Maxim("ordering up a partner usually takes three trumps, or two good ones")
ASSIST_SPOILS_LONER = Maxim("ordering on a middling hand often spoils a partner's loner")
THIN_CALL_SELDOM_PAYS = Maxim("a thin call seldom pays")
NEW_DEAL_IS_BETTER = Maxim("a new deal is usually better")
KITTY_IS_BETTER = Maxim(
    "tens and lower cards seldom win unless they are trumps, and the kitty usually has better"
)

# Calling with three or two players
THREE_TRUMPS_AND_ACE_SUFFICE = Maxim("three trumps and an ace usually take three tricks")
THREE_HIGH_TRUMPS_SUFFICE = Maxim("three trumps with two of the highest usually take three tricks")
THREE_TRUMPS_BEAT_ONE_HAND = Maxim("against one hand, three trumps usually take three tricks")
THREE_TRUMPS_AND_BOWER_OFTEN_DO = Maxim("three trumps with a top one often take three tricks")
TWO_TRUMPS_AND_WINNERS_OFTEN_DO = Maxim("two trumps with high cards beside them often take three tricks")
UNDEALT_CARDS_PROMOTE = Maxim("with most of the deck undealt, a king or a queen often wins")
TWO_DEFENDERS_NEED_MORE = Maxim("against two defenders, a call usually needs three trumps, or two with aces")
ONE_DEFENDER_NEEDS_HIGH_CARDS = Maxim("a call usually needs three trumps, or two with high cards beside them")
ACES_HOLD_AGAINST_ONE_HAND = Maxim("against one hand, off aces usually win their tricks")
PASS_LOSES_GAME_TOO = Maxim("a pass often loses the game too")

# Playing with three or two players
KEPT_WINNER_WINS_LATER = Maxim("even so, a winner that is kept often has to take a later trick")
LET_THE_MAKER_SCORE = Maxim("it usually pays to let the maker take three tricks")
LET_THE_MAKER_SCORE_ONE = Maxim(
    "it usually pays to let the maker take three tricks or four, but not all five"
)
HIGHER_CARDS_ARE_UNDEALT = Maxim("with so many undealt, the higher cards are often out of play")

# Going alone
PARTNER_ADDS_LITTLE = Maxim("a partner seldom adds anything")
LOSER_OFTEN_WINS_LAST = Maxim("a single loser often wins last")
STRONG_TRUMPS_NEED_NO_HELP = Maxim("strong trumps usually take three unaided")
SIDE_CARDS_RUN = Maxim("top side cards often make up for short trumps")
LONER_NEEDS_MORE = Maxim("a loner usually needs a much stronger hand")
PARTNER_SAVES_TRICK = Maxim("a partner sometimes saves the one trick that a loner would drop")
RIGHT_BOWER_STOPS_LONER = Maxim("that card usually stops a loner")
TWO_DEFENDERS_STOP_MORE = Maxim("two defenders usually stop a loner more often than one")
LONER_ENDS_WEAK = Maxim("a loner's weak card usually comes last")
TWO_ACES_FORCE_GUESS = Maxim("leading one often saves a guess over which to keep for the last trick")
TRUMP_HELPS_LONER = Maxim("a high trump usually helps a loner most")
HIGH_CARD_HELPS_LONER = Maxim("a high side card often replaces a loser")
TRUMP_OR_ACE_HELPS_LONER = Maxim("a trump or an ace usually helps a loner most")

# Discarding
TRUMP_IS_WORTH_MORE = Maxim("a trump is usually worth more")
ACE_IS_WORTH_MORE = Maxim("an ace is usually worth more than a void")
TWO_SUITS_SUIT_LONER = Maxim("a loner with fewer suits is usually harder to stop")
MORE_UNSEEN_IS_LED_SOONER = Maxim("a suit with more unseen cards is usually led more often")
BARE_TRUMP_FALLS = Maxim("a single low trump usually falls to a loner's first trump lead")
SHORT_SUIT_IS_RUFFED_SOONER = Maxim("a short suit often pays")
ONE_GUARD_IS_TOO_FEW = Maxim("one guard is seldom enough")
SMALL_CARD_WINS_LAST = Maxim("even a small card sometimes wins the last trick")

# Leading
UNDRAWN_TRUMPS_WIN = Maxim(
    "trumps that are not drawn often win separate tricks",
    "a trump that is not drawn is often used to trump in",
)
CALLER_HAS_HIGH_TRUMPS = Maxim("a call usually means high trumps")
LONG_DEFENDER_MEANS_SHORT_MAKER = Maxim(
    "length on defense often leaves the makers short", "length on defense often leaves the maker short"
)
TRUMP_LEAD_HELPS_MAKERS = Maxim(
    "a trump lead usually helps the makers", "a trump lead usually helps the maker"
)
DRAWING_NEEDS_WINNERS = Maxim("without side winners to protect, drawing trump usually gains little")
LOW_LEAD_SEPARATES_TRUMPS = Maxim("a low lead often keeps two high trumps from falling on one trick")
PARTNERS_RUFF_SEPARATELY = Maxim("partners often win more by trumping separately")
SMALL_TRUMP_RUFFS = Maxim("a lesser trump usually does more by trumping")
FIRST_ROUND_GETS_THROUGH = Maxim("a top card usually gets through on a suit's first round")
MORE_UNSEEN_IS_SAFER = Maxim("a suit with more unseen cards is trumped less often")
WINNER_IS_SAFER_AFTER_TRUMP = Maxim("a side winner is usually safer once trump is drawn")
UNCASHED_WINNER_IS_LOST = Maxim("without a trump, a hand seldom gets the lead again")
FORCING_HELPS_PARTNER = Maxim(
    "forcing an opponent to trump often promotes a partner's trump",
    "forcing the maker to trump often promotes the other defender's trump",
)
RUFF_BEFORE_DRAWN = Maxim("a defender's small trump usually wins only before it is drawn")
LAST_TRUMP_IS_ENTRY = Maxim("leading it usually leaves no way to win back the lead")
LOW_LEAD_LOSES_CHEAPLY = Maxim("a lower lead often lets an opponent win cheaply")
PARTNER_RUFFS_FEWER_UNSEEN = Maxim(
    "a partner more often trumps a suit with fewer unseen cards",
    "the other defender more often trumps a suit with fewer unseen cards",
)
TRUMP_REGAINS_LEAD = Maxim("a trump often wins back the lead")

# Following
RUFFING_PARTNER_WASTES_TRUMP = Maxim(
    "a trump on a partner's winner is usually wasted",
    "a trump on the other defender's winner is usually wasted",
)
NEXT_PLAYER_FOLLOWS = Maxim("on a suit's first round, the next player usually has to follow")
HELD_WINNER_IS_RUFFED = Maxim("a winner that is held back is often trumped later")
