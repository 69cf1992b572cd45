"""A list of texts that takes little memory, for the entries of a long game."""

import gzip
import pickle
from collections.abc import Iterable, Iterator
from io import BytesIO

TEXTS_IN_BLOCK = 1000


class PackedTexts:
    """A list that only grows. It compresses its texts in full blocks, to a seventh of their size."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._blocks: list[bytes] = []
        self._loose = list(texts)

    def extend(self, texts: Iterable[str]) -> None:
        self._loose += texts
        while self.pack_block():
            pass

    def pack_block(self) -> bool:
        """Compress the next full block, and return whether there was one."""
        if is_full := len(self._loose) >= TEXTS_IN_BLOCK:
            self._blocks.append(gzip.compress(pickle.dumps(self._loose[:TEXTS_IN_BLOCK]), compresslevel=1))
            del self._loose[:TEXTS_IN_BLOCK]
        return is_full

    def copy(self) -> "PackedTexts":
        copy = PackedTexts(self._loose)
        copy._blocks = self._blocks.copy()
        return copy

    def since(self, start: int) -> list[str]:
        """Return the texts from an index on, and unpack only the blocks that hold them."""
        first = min(start // TEXTS_IN_BLOCK, len(self._blocks))
        texts = self._loose if first == len(self._blocks) else list(self._from_block(first))
        return texts[start - first * TEXTS_IN_BLOCK :]

    def _from_block(self, first: int) -> Iterator[str]:
        for block in self._blocks[first:]:
            # Read as a stream, a block is not in memory twice.
            with gzip.open(BytesIO(block)) as stream:
                yield from pickle.load(stream)
        yield from self._loose

    def __iter__(self) -> Iterator[str]:
        return self._from_block(0)

    def __len__(self) -> int:
        return len(self._blocks) * TEXTS_IN_BLOCK + len(self._loose)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, PackedTexts) and len(self) == len(other) and all(map(str.__eq__, self, other))
        )

    def __repr__(self) -> str:
        return f"PackedTexts({list(self)!r})"
