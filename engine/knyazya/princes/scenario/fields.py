"""The kinds of value that a scenario is made of: bounded numbers, ids, texts and names."""

from copy import copy
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core.core_schema import (
    CoreSchema,
    int_schema,
    json_or_python_schema,
    no_info_before_validator_function,
    str_schema,
)

from knyazya.game import Frozen

MOST_POINTS = 10_000
LONGEST_NAME = 80


def _checked_as(schema: CoreSchema) -> GetPydanticSchema:
    """Give pydantic a finished schema. With `Field` it works one out at each use, which slows the launch."""
    return GetPydanticSchema(lambda *_: copy(schema))


def _whole(least: int, most: int) -> GetPydanticSchema:
    return _checked_as(int_schema(strict=True, ge=least, le=most))


Id = Annotated[str, _checked_as(str_schema(min_length=1, max_length=60))]
Name = Annotated[str, _checked_as(str_schema(min_length=1, max_length=LONGEST_NAME))]
Prose = Annotated[str, _checked_as(str_schema(max_length=2000))]
Amount = Annotated[int, _whole(0, 10_000)]
Positive = Annotated[int, _whole(1, 1000)]
Points = Annotated[int, _whole(-MOST_POINTS, MOST_POINTS)]
Percent = Annotated[int, _whole(0, 100)]
Shift = Annotated[int, _whole(-100, 100)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Degrees = Annotated[float, Field(strict=True, ge=-180, le=180)]
Latitude = Annotated[float, Field(strict=True, ge=-85, le=85)]
Cards = dict[Id, Annotated[int, _whole(1, 50)]]
# A PNG or JPEG in Base64, and a ring of "longitude latitude, ...". Only the console reads and checks them.
Picture = str
Outline = str
Case = Literal["gen", "dat", "acc", "ins", "where"]
# The keys whose values were written before a name or a task was changed. A game leaves them out.
Unchecked = tuple[Literal["en", "short", "short_en", "gender", "aliases", "folk", "text", Case], ...]


class Part(Frozen):
    model_config = ConfigDict(extra="forbid")


class Bilingual(Part):
    ru: Prose
    en: Prose | None = None

    def said(self, language: str) -> str:
        return self.en if language == "en" and self.en else self.ru


def short_for(key: str) -> GetPydanticSchema:
    """Let an author write a bare string for a table that has only this key.

    A game's copy of its scenario is JSON with every table written out, and is read sooner without this step.
    """

    def spell_out(given: object) -> object:
        return {key: given} if isinstance(given, str) else given

    def schema(source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        table = handler(source)
        return json_or_python_schema(table, no_info_before_validator_function(spell_out, table))

    return GetPydanticSchema(schema)


Text = Annotated[Bilingual, short_for("ru")]


class Named(Part):
    """Something with a name, its English and its Russian case forms.

    `cases` are written as they stand in mid-sentence. The `where` form includes its preposition: «на Дону».
    """

    name: Name
    en: Name | None = None
    cases: dict[Case, Name] = Field(default_factory=dict)
    gender: Literal["m", "f", "n", "pl"] | None = None
    aliases: tuple[Name, ...] = ()
    unchecked: Unchecked = ()

    def title(self, language: str) -> str:
        return self.en if language == "en" and self.en else self.name

    def called(self, language: str) -> str:
        """Return the everyday name, which is the one that `cases` and `gender` describe."""
        return self.title(language)
