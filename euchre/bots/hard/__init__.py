"""Hard: a self-play policy network, refined by rollouts over importance-sampled deals.

Imports run one way: `search` uses `networks`, which uses `simulator`.
"""

from euchre.bots.hard.search.move_selection import choose_move

__all__ = ["choose_move"]
