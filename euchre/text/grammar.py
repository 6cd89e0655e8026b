"""English grammar: conjugation, plurals, lists, ordinals and signed numbers."""

import re
from collections.abc import Sequence

YOU = "you"

_IRREGULAR_THIRD_PERSON_FORMS = {"are": "is", "bury": "buries", "have": "has", "must": "must"}
_IRREGULAR_GERUNDS = {  # by past tense
    "broke": "breaking",
    "forgot": "forgetting",
    "gave": "giving",
    "held": "holding",
    "kept": "keeping",
    "led": "leading",
    "left": "leaving",
    "let": "letting",
    "overtook": "overtaking",
    "spent": "spending",
    "threw": "throwing",
    "went": "going",
}
_IRREGULAR_PAST_TENSES = {"Lead": "led", "Bury": "buried", "Give": "gave", "Go": "went", "Throw": "threw"}
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINAL_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def is_second_person(subject: str) -> bool:
    """Return whether `subject` is the word "you", ignoring case."""
    return subject.lower() == YOU


def conjugate_verb(subject: str, verb_phrase: str) -> str:
    """Return `subject` followed by `verb_phrase` in agreement with it: "You pass", "West passes".

    `verb_phrase` starts with its verb, in the second person present: "are", "take the trick".
    """
    verb, space, rest = verb_phrase.partition(" ")
    if not is_second_person(subject):
        verb = _IRREGULAR_THIRD_PERSON_FORMS.get(verb, verb + ("es" if verb.endswith(("s", "o")) else "s"))
    return f"{subject} {verb}{space}{rest}"


def convert_to_third_person(message: str, subject: str) -> str:
    """Replace "you must" and "you do" in `message` by `subject` and the conjugated verb.

    Return `message` unchanged if `subject` is itself "you".
    """
    if is_second_person(subject):
        return message
    return re.sub(r"\b[Yy]ou (do|must)\b", lambda match: conjugate_verb(subject, match[1]), message)


def convert_to_past_tense(move_name: str) -> str:
    """Convert an imperative `move_name`: "Lead the ace of clubs" gives "led the ace of clubs"."""
    verb, space, rest = move_name.replace(" and go ", " and went ").partition(" ")
    return _IRREGULAR_PAST_TENSES.get(verb, f"{verb.lower()}ed") + space + rest


def convert_to_gerund(past_phrase: str) -> str:
    """Convert `past_phrase`: "led too low" gives "leading too low", and "did not wait" "not waiting"."""
    if past_phrase.startswith("did not "):
        verb, space, rest = past_phrase.removeprefix("did not ").partition(" ")
        return f"not {verb.removesuffix('e')}ing{space}{rest}"
    verb, space, rest = past_phrase.partition(" ")
    return _IRREGULAR_GERUNDS.get(verb, f"{verb.removesuffix('ed')}ing") + space + rest


def format_possessive(name: str) -> str:
    """Return "your" for "you", and "North's" for "North"."""
    return "your" if is_second_person(name) else f"{name}'s"


def pluralize_noun(noun: str, count: int) -> str:
    """Return `noun` if `count` is 1 or -1, and otherwise its regular plural."""
    return noun if abs(count) == 1 else f"{noun}s"


def format_count(count: int, noun: str) -> str:
    """Return `count` in digits with `noun` in agreement: "1 point", "2 points"."""
    return f"{count} {pluralize_noun(noun, count)}"


def format_count_in_words(count: int, noun: str) -> str:
    """Spell out a `count` from 0 to 10 with `noun` in agreement: "no trumps", "one trump"."""
    return f"{_NUMBER_WORDS[count]} {pluralize_noun(noun, count)}"


def format_list(items: Sequence[str], conjunction: str = "and") -> str:
    """Join one or more `items` as "a, b and c", with no serial comma."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def format_ordinal(rank: int) -> str:
    """Return "1st", "2nd" and so on, for a `rank` from 1 to 20."""
    return f"{rank}{_ORDINAL_SUFFIXES.get(rank, 'th')}"


def format_signed(points: int) -> str:
    """Return "+2", "0" or "−2", with a typographic minus sign."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def format_margin(margin: int, opponent_name: str) -> str:
    """Describe a lead of `margin` points: "2 ahead of Ann", "Level with Ann" or "2 behind Ann"."""
    if margin == 0:
        return f"Level with {opponent_name}"
    return f"{abs(margin)} {'ahead of' if margin > 0 else 'behind'} {opponent_name}"


def capitalize_sentences(text: str) -> str:
    """Convert the first letter of each sentence in `text` to upper case."""
    return re.sub(r"(?:^|\. )[a-z]", lambda match: match[0].upper(), text)
