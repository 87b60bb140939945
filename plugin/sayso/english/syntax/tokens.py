"""Dependency parses as small plain objects, since a spaCy `Doc` is too heavy to keep for every turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(slots=True, eq=False)
class Token:
    """A word, with spaCy's English labels. The lemma is in lower case; the root has no head."""

    i: int
    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    space: str
    head: Token | None = field(default=None, repr=False)
    children: tuple[Token, ...] = field(default=(), repr=False)

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def governor(self) -> Token:
        """Its head. The root governs itself."""
        return self.head or self

    @property
    def main_verb(self) -> Token:
        """The verb that it helps, if it is an auxiliary."""
        return self.governor if self.dep in ("aux", "auxpass") else self

    def child(self, *deps: str) -> Token | None:
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def subtree(self) -> list[Token]:
        """This token and all below it, in spoken order."""
        found = [self]
        for token in found:
            found.extend(token.children)
        return sorted(found, key=lambda token: token.i)


NO_TOKEN = Token(-1, "", "", "", "", "", "")  # Behind a word that Sayso wrote, and nobody said.


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    """One tree. It has no tokens if the text was blank."""

    text: str
    tokens: tuple[Token, ...]

    @property
    def root(self) -> Token | None:
        return next((token for token in self.tokens if token.head is None), None)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)
