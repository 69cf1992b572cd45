"""The slides for a teacher who asks: the replay, the charts, the questions and all the places."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from knyazya.structs import Struct
from knyazya_console.princes.slides.charts import charts
from knyazya_console.princes.slides.honours import question_scene
from knyazya_console.princes.slides.map_slides import MapSlides, year_ms
from knyazya_console.princes.slides.places import paint_all_places
from knyazya_console.princes.slides.scene import Scene
from knyazya_console.princes.slides.slide import slide_scene
from knyazya_console.princes.story.story import Story


class Step(Struct, frozen=True):
    """One press of "next". If it has several `frames`, they play by themselves.

    `gist` follows the title in the teacher's list.
    """

    title: str
    scene: Callable[[int, QRectF], Scene]
    frames: int = 1
    frame_ms: int = 0
    gist: str = ""


def steps_of(story: Story, maps: MapSlides) -> list[Step]:
    words, years = story.words, len(story.figures.frames)

    def year(frame: int, page: QRectF) -> Scene:
        return slide_scene(partial(maps.painting_year, story, frame), page)

    steps = [Step(words("debrief-replay"), year, years, year_ms(years))]
    steps += [_still(chart.title, partial(slide_scene, chart.paint)) for chart in charts(story)]
    for number, text in enumerate(story.questions):
        title = words("debrief-question", number=number + 1)
        steps.append(_still(title, partial(question_scene, story=story, number=number), text))
    if story.figures.standings:
        # It comes last, since it shows the class who lost.
        steps.append(
            _still(words("titles-all-places"), partial(slide_scene, partial(paint_all_places, story)))
        )
    return steps


def _still(title: str, scene: Callable[[QRectF], Scene], gist: str = "") -> Step:
    return Step(title, lambda _, page: scene(page), gist=gist)
