"""What the project uses of msgspec's structs, which serve wherever a dataclass would.

Python compiles several methods for each dataclass when its module is imported, and a struct needs none.
"""

from typing import TYPE_CHECKING

from msgspec import Struct, field

if TYPE_CHECKING:
    # Under this name mypy checks the fields that are replaced, and it takes a struct for a dataclass.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Struct", "field", "replace"]
