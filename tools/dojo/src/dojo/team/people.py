"""A person, as git and the roster know them."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self
from unicodedata import normalize

from dojo.support.git import git

NO_ADDRESS = "@kata.invalid"
BOT = re.compile(r"(?i)\[bot\]|[-_<]bot@|[-_]bot <")  # as code hosts and their tools name one


class Person(NamedTuple):
    name: str
    address: str

    @classmethod
    def named(cls, name: str, address: str = "") -> Self:
        name = normalize("NFC", " ".join(name.split()))
        stand_in = hashlib.sha256(name_key(name).encode()).hexdigest()[:8] + NO_ADDRESS
        return cls(name, address.strip() or stand_in)

    @classmethod
    def from_git(cls, contact: str) -> Self:
        name, _, address = contact.removesuffix(">").partition("<")
        return cls.named(name if name.strip() else address, address)

    @property
    def contact(self) -> str:
        return f"{self.name} <{self.address}>"

    @property
    def as_in_the_roster(self) -> str:
        return self.name if self.address.endswith(NO_ADDRESS) else self.contact

    @property
    def is_a_bot(self) -> bool:
        return bool(BOT.search(self.contact))

    def is_same_as(self, other: "Person") -> bool:
        """Return whether the addresses match, or the names if one has no address yet."""
        if self.address.casefold() == other.address.casefold():
            return True
        lacks_address = self.address.endswith(NO_ADDRESS) or other.address.endswith(NO_ADDRESS)
        return lacks_address and name_key(self.name) == name_key(other.name)


def name_key(name: str) -> str:
    """Return the name without its case and the punctuation that git drops."""
    return re.sub(r"""[.,:;"'\\]""", "", normalize("NFC", name)).casefold().strip()


def shown_name(person: Person, everyone: Iterable[Person]) -> str:
    """Return the name, with the address only where it tells two people apart."""
    has_namesake = any(other != person and other.name == person.name for other in everyone)
    if has_namesake and not person.address.endswith(NO_ADDRESS):
        return f"{person.name} ({person.address})"
    return person.name


def identify(contacts: list[str], known: list[Person], root: Path) -> dict[str, Person]:
    """Return who each contact is: the known person, or else the first who is written so."""
    written = [*known, *map(Person.from_git, dict.fromkeys(contacts))]
    lines = "".join(f"{person.contact}\n" for person in written)
    mapped = git("check-mailmap", "--stdin", root=root, stdin=lines).split("\n")
    aliases: list[tuple[Person, Person]] = []  # a way of writing, and who is meant
    meant: dict[Person, Person] = {}
    for person, canonical in zip(written, map(Person.from_git, mapped)):
        same = (
            who for alias, who in aliases if alias.is_same_as(person) or alias.is_same_as(canonical)
        )
        meant[person] = person if person in known else next(same, canonical)
        aliases += [(person, meant[person]), (canonical, meant[person])]
    return {contact: meant[Person.from_git(contact)] for contact in contacts}
