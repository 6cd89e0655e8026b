"""Conversion between untrusted JSON and typed values, driven by type annotations.

msgspec cannot replace this: for a dataclass it ignores unknown keys, writes defaults and calls no hook.
cattrs can, but importing it takes as long as importing the whole game.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, Literal, Union, get_args, get_origin

from euchre.json_input import JSON_TYPE_DESCRIPTIONS, validate_type
from euchre.rules import NotationError


class JsonConverter:
    """Decodes and encodes JSON values. `readers` and `writers` map a type to its custom conversion.

    Each `decode_` method raises `NotationError` naming the invalid field, or `location` for the value itself.
    """

    def __init__(self) -> None:
        self.readers: dict[object, Callable[[Any], object]] = {}
        self.writers: dict[type, Callable[[Any], object]] = {}

    def decode_value[T](self, target_type: type[T], value: object, location: str) -> T:
        """Return the parsed JSON `value` converted to `target_type`."""
        result: T = self._decode_value(target_type, value, location)
        return result

    def _decode_value(self, target_type: Any, value: Any, location: str) -> Any:
        """Validate the JSON `value` and convert it to `target_type`; errors name `location`."""
        origin, type_arguments = get_origin(target_type), get_args(target_type)
        if target_type in self.readers:
            return self.readers[target_type](value)
        if target_type in JSON_TYPE_DESCRIPTIONS:
            return validate_type(value, target_type, location, bound_integers=True)
        if origin is Union:
            return self._decode_union(type_arguments, value, location)
        if origin is Literal:
            return _validate_choice(type_arguments, value, location)
        if origin is list:
            return [
                self._decode_value(type_arguments[0], item, location)
                for item in validate_type(value, list, location)
            ]
        if origin is dict:
            items = validate_type(value, dict, location).items()
            return {
                self._decode_value(type_arguments[0], key, location): self._decode_value(
                    type_arguments[1], item, location
                )
                for key, item in items
            }
        if issubclass(target_type, Enum):
            return target_type(
                _validate_choice(tuple(member.value for member in target_type), value, location)
            )
        return self.decode_dataclass(target_type, value, location)

    def _decode_union(self, member_types: tuple[Any, ...], value: object, location: str) -> object:
        """Decode `value` as the first of `member_types` that accepts it, or raise the first error."""
        errors = []
        for member_type in member_types:
            try:
                return self._decode_value(member_type, value, location)
            except NotationError as error:
                errors.append(error)
        raise errors[0]

    def decode_dataclass(self, target_type: Any, value: object, location: str) -> Any:
        """Construct the dataclass `target_type` from the JSON object `value`, ignoring its own reader."""
        init_fields = [init_field for init_field in fields(target_type) if init_field.init]
        required_keys = [
            init_field.name
            for init_field in init_fields
            if init_field.default is init_field.default_factory is MISSING
        ]
        return target_type(
            **self.decode_fields(
                {init_field.name: init_field.type for init_field in init_fields},
                required_keys,
                value,
                location,
            )
        )

    def decode_fields(
        self, field_types: Mapping[str, Any], required_keys: list[str], value: object, location: str
    ) -> dict[str, Any]:
        """Decode each key of the JSON object `value` as its type in `field_types`; reject unknown keys."""
        json_object = validate_type(value, dict, location)
        if unknown_keys := [key for key in json_object if key not in field_types]:
            raise NotationError(f"{location} has no field {unknown_keys[0]!r:.40}.")
        if missing_keys := [key for key in required_keys if key not in json_object]:
            raise NotationError(f'{location} lacks the field "{missing_keys[0]}".')
        return {
            key: self._decode_value(field_types[key], item, f'"{key}"') for key, item in json_object.items()
        }

    def encode_value(self, value: object) -> Any:
        """Return `value` as data that `json.dumps` accepts."""
        if isinstance(value, str | int | float | None):
            return value
        for value_type in type(value).__mro__:
            if value_type in self.writers:
                return self.writers[value_type](value)
        if isinstance(value, dict):
            return {key: self.encode_value(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.encode_value(item) for item in value]
        return self.encode_dataclass(value)

    def encode_dataclass(self, value: object) -> dict[str, Any]:
        """Return the `__init__` fields of `value` as a JSON object, omitting those equal to their default."""
        assert is_dataclass(value)
        items = (
            (init_field, getattr(value, init_field.name)) for init_field in fields(value) if init_field.init
        )
        return {
            init_field.name: self.encode_value(item)
            for init_field, item in items
            if item != init_field.default
        }


def _validate_choice(choices: tuple[object, ...], value: object, location: str) -> object:
    """Return `value` if it is one of `choices`, or raise `NotationError` naming `location`."""
    if value not in choices:
        raise NotationError(f"{location} must be one of {', '.join(map(str, choices))}, not {value!r:.40}.")
    return value
