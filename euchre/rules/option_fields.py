"""Dataclass fields with a title, a description and allowed values as metadata."""

from collections.abc import Iterable
from dataclasses import field, fields
from typing import Any

from euchre.rules.errors import RuleError


def define_option[T](
    default: T, title: str, description: str, choices: tuple[object, ...] = (False, True)
) -> T:
    """Return a dataclass field with `default`, and with the other arguments as its metadata."""
    return field(default=default, metadata={"title": title, "meaning": description, "choices": choices})


def validate_options(options: Any, option_noun: str) -> None:
    """Raise `RuleError` if a field of the dataclass instance `options` is not one of its choices.

    `option_noun`, such as "rule", names a field in the error message.
    """
    for option_field in fields(options):
        value, choices = getattr(options, option_field.name), option_field.metadata.get("choices")
        if choices and (type(value) is not type(option_field.default) or value not in choices):
            allowed = ", ".join(str(choice).lower() for choice in choices)
            raise RuleError(
                f"The {option_noun} {option_field.name} cannot be {value!r:.40}: use one of {allowed}."
            )


def validate_option_names(options_class: Any, names: Iterable[str], option_noun: str) -> None:
    """Raise `RuleError` if one of `names` is not a field of the dataclass `options_class`."""
    known_names = [option_field.name for option_field in fields(options_class)]
    for name in names:
        if name not in known_names:
            raise RuleError(
                f"There is no {option_noun} {name!r:.40}. The {option_noun}s are {', '.join(known_names)}."
            )
