from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QRegion

from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.model.state import other
from knyazya.princes.scenario.schema import COINS
from knyazya.princes.views.public import opening_view
from knyazya.princes.views.public_news import Consecrated, LaidCard, PublicBattle, Withstood
from knyazya.structs import replace
from knyazya_console.base.documents.fitting import fit_text
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map import stamps
from knyazya_console.princes.map.geography import geography_of
from knyazya_console.princes.projector.frame import (
    Alliances,
    Asked,
    Frame,
    Recalled,
    Sought,
    Spread,
    Standings,
)
from knyazya_console.princes.projector.map_page import MapPage
from knyazya_console.princes.projector.page import ProjectorPage
from knyazya_console.princes.projector.panels import Panels
from knyazya_console.princes.projector.screens import clock_part
from knyazya_console.princes.projector.stage import HEIGHT, Stage
from knyazya_console.princes.roster.looks import PRESETS
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.story.narrator import Narrator
from tests.support.map_views import ATLAS, crammed, greatest_difference, late_game, with_land
from tests.support.projector_show import Show
from tests.support.trial import rus, trial


@pytest.fixture
def page(qtbot):
    def make(scenario, atlas_json=None, words=None):
        made = ProjectorPage(scenario, atlas_json, words or Words("ru"))
        qtbot.addWidget(made)
        made.resize(1024, 768)
        return made

    return make


def shot(page, view, mode="map", paused=False, **more):
    page.show_frame(Frame(view, mode, paused, **more))
    return page.grab().toImage()


@pytest.mark.parametrize("preset", PRESETS)
def test_games_that_differ_only_in_secrets_give_the_same_pixels(page, preset):
    states = {
        by: realm.model_copy(update={"coins": 99, "army": {"druzhina": 9}})
        for by, realm in trial().states.items()
    }
    lands = trial().lands | {"kiev": trial().lands["kiev"].model_copy(update={"garrison": {"militia": 1}})}
    rich = trial().model_copy(update={"states": states, "lands": lands})
    secrets = [
        c.Order(by="chernigov", item="spearmen", count=3),
        c.Build(by="novgorod", land="ladoga", building="forge"),
        c.Ally.model_validate({"by": "chernigov", "with": "novgorod"}),
        c.Defend(land="kursk"),
        c.EnterResult(land="kursk", winner="invader"),
        c.Award(to="ryazan", points=5, reason="тайна"),
    ]
    # That an order is ready is no secret on the call board; what it is, and how many, remains one.
    plain = [c.Order(by="chernigov", item="spearmen")] * PRESETS[preset].calls
    # Nor is it one that a countdown has stopped; who won remains one.
    plain += [c.Defend(land="kursk")] * PRESETS[preset].countdowns
    films = []
    for scenario, commands in ((trial(), plain), (rich, secrets)):
        show = Show(scenario, PRESETS[preset])
        projector = page(scenario)
        show.enter(c.DeclareAttack(by="ryazan", land="kursk"), *commands)
        film = []
        for seconds, mode in ((0.3, "map"), (15, "map"), (60, "clock"), (100, "map")):
            show.host.change_lesson(projector_mode=mode)
            projector.show_frame(show.after(seconds))
            film.append(projector.grab().toImage())
        films.append(film)
    assert films[0] == films[1]


def scenes():
    cards = (
        LaidCard("invader", "heavy_cavalry", "invader", None),
        LaidCard("owner", "horse_archers", "invader", "owner"),
    )
    battle = PublicBattle("seversk", "seversk", "pereyaslavl", cards)
    return [
        battle,
        battle._replace(winner="invader"),
        battle._replace(winner="owner"),
        e.LandPassed(land="seversk", former="pereyaslavl", to="seversk", how="gift"),
        e.LandPassed(land="kiev", former=None, to="seversk", how="conquest"),
        e.ThronePassed(prince="seversk", vassals=()),
        e.ThronePassed(prince=None, vassals=()),
        e.AllianceBroken(by="seversk", partner="pereyaslavl"),
        e.VassalSworn(by="seversk", prince="turov"),
        Withstood("seversk", None),
        Consecrated("seversk", "great_mosque"),
        Standings(tuple(late_game().score.items())),
        Alliances((("galich", "turov"),)),
        *map(Sought, rus().resources),
    ]


def test_whatever_the_whole_class_must_read_is_32_pixels(qapp, words, monkeypatch):
    written, write = [], QPainter.drawText

    def spy(painter, *arguments):
        written.append((painter.font().pixelSize(), arguments[-1]))
        return write(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", spy)
    narrator, view = Narrator(rus(), words), crammed(rus())
    asked = [
        Asked(it.text.said(words.language), *shown)
        for it in rus().questions
        for answer in [it.answer.said(words.language)]
        for shown in ((), (answer,), (answer, "seversk", narrator.cards({COINS: 6})))
    ]
    frame = Frame(replace(view, calls=view.playing), paused=True, bell=299, countdowns=(("kursk", 420),))
    panels = [Panels(narrator).panels()[name] for name in ("year", "calls", "attacks", "bell")]

    def paint(painter, _):
        for scene in (*scenes(), *rus().events, *asked):
            Stage(narrator).paint(painter, QRectF(0, 0, 1016, HEIGHT), scene, 1)
        for panel in panels:
            panel.paint(painter, QRectF(QPointF(), panel.size), panel.content(frame))
        year, recalling = panels[0], Frame(view, scene=Recalled(""))
        year.paint(painter, QRectF(QPointF(), year.size), year.content(recalling))

    drawn(QSize(8, 8), paint)
    assert len(written) > 150
    assert [(size, text) for size, text in written if size < 32 or text.endswith("…")] == []


def test_no_scene_hides_an_invaders_token(page):
    projector, view = page(rus(), ATLAS), crammed(rus())
    bare = shot(projector, view)
    sheet = MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(1024, 768)).sheet
    tokens = [sheet.marks(land, shown)[0][1].center().toPoint() for land, shown in view.lands.items()]
    for scene in scenes()[:14]:
        staged = shot(projector, view, scene=scene)
        assert staged != bare
        assert all(
            abs(staged.pixelColor(at).lightness() - bare.pixelColor(at).lightness()) < 70 for at in tokens
        ), scene


def test_a_page_repainted_in_parts_is_the_page_painted_whole(qapp):
    map_page, late = MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(1024, 768)), late_game()
    battle, taken = scenes()[0], with_land(late, "kursk", owner="galich", invader="turov")
    frames = [
        Frame(late),
        Frame(replace(late, calls=("turov",)), game_gone=0.5, bell=3),
        Frame(late, scene=battle, entered=0.2),
        Frame(with_land(late, "don", invader="turov"), scene=battle),
        Frame(taken, spreads=(Spread("kursk", "turov", 0),), layer="buildings"),
        Frame(taken, spreads=(Spread("kursk", "turov", 0.3),), scene=Asked("Кто?")),
        Frame(taken, spreads=(Spread("kursk", "turov", 0.7),)),
        Frame(taken, close_up="kiev"),
        Frame(with_land(taken, "kiev", buildings=()), close_up="kiev"),
        Frame(taken),
    ]
    screen = drawn(map_page.pixels, lambda painter, _: map_page.paint(painter, frames[0]))
    for before, after in pairwise(frames):
        with QPainter(screen) as painter:
            painter.setClipRegion(sum(map(QRegion, map_page.change(before, after)), QRegion()))
            map_page.paint(painter, after)
        whole = QImage(screen)
        with QPainter(whole) as painter:
            map_page.paint(painter, after)
        assert greatest_difference(whole, screen) <= 40
    (second,) = map_page.change(frames[0], replace(frames[0], game_gone=0.1))
    assert map_page.places["year"].toAlignedRect().contains(second) and second.height() < 30
    (token,) = map_page.change(frames[0], Frame(with_land(late, "don", invader="turov")))
    assert map_page.sheet.extents["don"].toAlignedRect().contains(token) and token.height() < 100


def test_each_frame_of_a_clash_moves_and_is_what_a_new_page_would_paint(qapp):
    def new_page():
        return MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(1024, 768))

    def picture(map_page, entered):
        frame = Frame(late_game(), scene=scenes()[0], entered=entered)
        return drawn(map_page.pixels, lambda painter, _: map_page.paint(painter, frame))

    kept, moments = new_page(), (0.2, 0.4, 0.7, 1)
    pictures = [picture(kept, entered) for entered in moments]
    assert all(before != after for before, after in pairwise(pictures))
    assert pictures == [picture(new_page(), entered) for entered in moments]


def test_after_the_work_ahead_a_layers_turn_draws_no_mark(qapp, monkeypatch):
    map_page = MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(1024, 768))
    frame, painted = Frame(late_game()), []
    monkeypatch.setattr(stamps, "paint_mark", lambda *arguments: painted.append(arguments))
    assert len(list(map_page.marking_ahead(frame))) > 10 and painted
    painted.clear()
    assert map_page.change(replace(frame, layer="trade"), replace(frame, layer="buildings"))
    assert not painted and not list(map_page.marking_ahead(frame))


def test_everything_in_a_public_view_shows(page, words):
    projector, view, late = page(rus(), ATLAS, words), opening_view(rus()), late_game()
    tokens = next((land, shown.tokens) for land, shown in late.lands.items() if shown.tokens)
    changed = [
        view,
        replace(view, year=1147),
        replace(view, playing=view.playing[1:]),
        replace(view, grand_prince="ryazan"),
        replace(view, score=late.score),
        replace(view, calls=("turov",)),
        with_land(view, tokens[0], tokens=tokens[1]),
        with_land(view, "kursk", owner="ryazan"),
        with_land(view, "kursk", invader="ryazan"),
        with_land(view, "kursk", buildings=("wall",)),
        with_land(view, "kursk", rising=("wall",)),
        with_land(view, "kursk", free_slots=0),
        with_land(view, "kursk", grand_prince_token=True),
        with_land(view, "kursk", highlighted=True),
    ]
    seen = set()
    for each in changed:
        image = shot(projector, each)
        seen.add(hash(bytes(image.constBits())))
    assert len(seen) == len(changed)
    invaded = with_land(view, "kursk", invader="ryazan")
    assert shot(projector, invaded, countdowns=(("kursk", 30),)) != shot(projector, invaded)


def test_a_picture_redrawn_land_by_land_is_the_picture_drawn_whole(page):
    projector, view = page(rus(), ATLAS), opening_view(rus())
    shot(projector, view)
    for land, shown in late_game().lands.items():
        view = replace(view, lands={**view.lands, land: shown})
        piecemeal = shot(projector, view)
    whole = shot(page(rus(), ATLAS), view)
    # Smoothing differs a little where a line is cut at the edge of a redrawn area.
    assert greatest_difference(whole, piecemeal) <= 40


@pytest.mark.parametrize("mode", ["map", "clock", "curtain"])
def test_every_mode_shows_the_year_and_the_pause(page, words, mode):
    projector, view = page(rus(), ATLAS, words), late_game()
    running = shot(projector, view, mode)
    assert shot(projector, view, mode, paused=True) != running
    assert shot(projector, replace(view, year=1224), mode) != running


def test_the_curtain_tells_nothing_of_the_position(page):
    projector, late = page(rus(), ATLAS), late_game()
    assert shot(projector, late, "curtain") == shot(
        projector, replace(opening_view(rus()), year=late.year), "curtain"
    )


def test_the_same_view_is_not_painted_twice(page, qtbot, qapp):
    class Counter(QObject):
        paints = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    projector, counter = page(trial()), Counter()
    projector.show_frame(Frame(opening_view(trial())))
    with qtbot.waitExposed(projector):
        projector.show()
    qapp.processEvents()
    projector.installEventFilter(counter)
    for paused, paints in ((False, 0), (True, 1), (True, 1)):
        projector.show_frame(Frame(opening_view(trial()), "map", paused))
        qapp.processEvents()
        assert counter.paints == paints


def test_text_that_is_too_long_shrinks_and_then_loses_its_end(qapp):
    box = QRectF(0, 0, 150, 90)
    assert fit_text("Коротко.", box, map_font(16), 11).font.pixelSize() == 16
    fitted = fit_text("Очень длинно. " * 140, box, map_font(16), 11)
    assert (fitted.text[-1], fitted.font.pixelSize()) == ("…", 11)
    assert fitted.area().height() <= box.height()


@pytest.mark.parametrize("mode", ["clock", "curtain"])
def test_a_second_changes_nothing_outside_the_clocks_part(page, mode):
    projector, view = page(trial()), with_land(opening_view(trial()), "kursk", invader="ryazan")
    projector.resize(1280, 720)
    before = shot(projector, view, mode)
    after = shot(
        projector, view, mode, year_gone=0.9, game_gone=0.9, bell=9, countdowns=(("kursk", 5),), turn=1
    )
    assert before != after
    with QPainter(before) as painter:
        painter.setClipRect(clock_part(projector.size().toSizeF()))
        painter.drawImage(0, 0, after)
    assert before == after


@pytest.mark.parametrize("side", ["invader", "owner"])
@pytest.mark.parametrize("clash", ["invader", "owner", None])
def test_a_clash_and_a_countdown_repaint_only_what_moves(qapp, side, clash):
    map_page = MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(1024, 768))
    view = with_land(late_game(), "don", invader="turov")
    cards = LaidCard(other(side), "archers", "invader", None), LaidCard(side, "militia", "invader", clash)
    clashing = Frame(view, scene=PublicBattle("kursk", "ryazan", "turov", cards))
    frames = [replace(clashing, entered=entered) for entered in (0, 0.2, 0.5, 0.6, 0.8, 1)]
    frames += [replace(clashing, countdowns=(("don", seconds),)) for seconds in (600, 599)]
    screen = drawn(map_page.pixels, lambda painter, _: map_page.paint(painter, frames[0]))
    for before, after in pairwise(frames):
        region = sum(map(QRegion, map_page.change(before, after)), QRegion())
        with QPainter(screen) as painter:
            painter.setClipRegion(region)
            map_page.paint(painter, after, region)
        whole = QImage(screen)
        with QPainter(whole) as painter:
            map_page.paint(painter, after)
        assert greatest_difference(whole, screen) <= 2
    (sliding,), (digits,) = map_page.change(*frames[:2]), map_page.change(*frames[-2:])
    assert sliding.width() < 512 and digits.width() < map_page.places["attacks"].width()


def test_a_countdown_shows_the_arms_of_a_state_that_no_team_plays(qapp):
    show = Show(set_up(rus(), 7, steward=True))
    frame = show.enter(c.DeclareAttack(by="smolensk", land="vitebsk"))
    board = Panels(Narrator(show.host.scenario, Words("ru"))).panels()["attacks"]
    assert board.content(frame) == [("smolensk", "polotsk")]
