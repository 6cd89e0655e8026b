"""View models of the people who play on this device."""

from typing import TypedDict


class PersonModel(TypedDict):
    name: str
    portrait: str


class ProfileLine(PersonModel):
    note: str
    is_active: bool


class ProfileList(TypedDict):
    lines: list[ProfileLine]


class ProfileForm(PersonModel):
    """`name` is the text of the name field, and `portrait` the selected one."""

    title: str
    previous_name: str | None  # None for a new person
    portraits: list[list[str]]  # the key and label of each
    max_name_length: int
    can_remove: bool
