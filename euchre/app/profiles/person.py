"""A person's name and portrait. The name identifies the person among those of one device."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import count
from unicodedata import category, normalize

from euchre.rules import NotationError
from euchre.text.grammar import YOU

MAX_NAME_LENGTH = 16
DEFAULT_NAME_PREFIX = "Player "
PORTRAITS = {  # icons of Fluent Emoji, with their labels. No animal, so that no person resembles a bot
    "sunflower": "Sunflower",
    "sailboat": "Sailboat",
    "strawberry": "Strawberry",
    "guitar": "Guitar",
    "rocket": "Rocket",
    "evergreen-tree": "Tree",
    "crown": "Crown",
    "hot-beverage": "Coffee",
    "rainbow": "Rainbow",
    "tractor": "Tractor",
    "balloon": "Balloon",
    "maple-leaf": "Maple leaf",
}
_REJECTED_CATEGORIES = ("Cc", "Cs")  # control characters and lone surrogates
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True)
class Person:
    name: str = f"{DEFAULT_NAME_PREFIX}1"
    portrait: str = "sunflower"  # a key of `PORTRAITS`

    def __post_init__(self) -> None:
        """Raise `NotationError` if the name is invalid or the portrait is unknown."""
        if parse_name(self.name) != self.name:
            raise NotationError(f"The name {self.name!r:.40} has extra whitespace.")
        if self.portrait not in PORTRAITS:
            raise NotationError(f"There is no portrait {self.portrait!r:.40}.")

    @property
    def has_default_name(self) -> bool:
        return self.name.startswith(DEFAULT_NAME_PREFIX) and self.name.split()[-1].isdecimal()


def is_same_name(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def parse_name(text: str, taken_names: Iterable[str] = ()) -> str:
    """Return `text` with normalized whitespace. Raise `NotationError` if invalid or in `taken_names`."""
    name = " ".join(normalize("NFC", text).split())
    if not any(category(character)[0] in "LNPS" for character in name):
        raise NotationError("Type a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise NotationError(f"A name can have up to {MAX_NAME_LENGTH} characters.")
    if any(category(character) in _REJECTED_CATEGORIES or character in _BIDI_CONTROLS for character in name):
        raise NotationError("That name has a character that cannot be shown.")
    if is_same_name(name, YOU):
        raise NotationError("“You” would be confusing at the table. Choose another name.")
    if any(is_same_name(name, taken_name) for taken_name in taken_names):
        raise NotationError(f"There is already someone called {name}. Choose another name.")
    return name


def create_default_person(others: Collection[Person]) -> Person:
    """Return a person with the first default name, and the first portrait, that none of `others` has."""
    names = (f"{DEFAULT_NAME_PREFIX}{number}" for number in count(2))
    name = next(name for name in names if not any(is_same_name(name, other.name) for other in others))
    used_portraits = [other.portrait for other in others]
    return Person(name, min(PORTRAITS, key=used_portraits.count))
