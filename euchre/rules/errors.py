"""Errors for invalid input. Every message is shown to the player."""


class EuchreError(ValueError):
    """Base class for all rejected input."""


class NotationError(EuchreError):
    """Text that is not valid notation for a card, move, seat or record."""


class IllegalMoveError(EuchreError):
    """A move in valid notation that the rules forbid in the current state."""


class ImpossibleError(EuchreError):
    """A deal, score or position that no legal game can reach."""


class RuleError(EuchreError):
    """An unknown house rule, or a value outside the rule's choices."""
