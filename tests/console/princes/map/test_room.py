from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from knyazya_console.princes.map.room import Room, StudiedRoom

WINDOW = QRect(-5, 3, 32, 20)
rects = st.builds(QRect, st.integers(-5, 30), st.integers(0, 25), st.integers(1, 20), st.integers(1, 12))


@given(st.lists(rects, max_size=5), rects)
def test_a_box_gets_the_nearest_gap_that_holds_it(taken, wanted):
    gaps = [
        gap
        for x in range(-5, 27)
        for y in range(3, 23)
        if WINDOW.contains(gap := QRect(x, y, wanted.width(), wanted.height()))
        if not any(gap.intersects(rect) for rect in taken)
    ]

    def distance(gap):
        return (gap.x() - wanted.x()) ** 2 + (gap.y() - wanted.y()) ** 2

    room = Room.whole(WINDOW).without(map(QRectF, taken))
    found = room.place(QSizeF(wanted.size()), QRectF(wanted).center())
    if gaps:
        assert found.toRect() in gaps
        assert distance(found) == min(map(distance, gaps))
    else:
        assert found is None


@given(st.lists(rects, max_size=5), rects)
def test_a_studied_room_has_just_the_rectangles_and_points_that_are_free(taken, asked):
    room = StudiedRoom(Room.whole(WINDOW).without(map(QRectF, taken)))
    assert room.has(QRectF(asked)) == (WINDOW.contains(asked) and not any(map(asked.intersects, taken)))
    corner = asked.topLeft()
    is_free = WINDOW.contains(corner) and not any(rect.contains(corner) for rect in taken)
    assert room.has_point(corner.x() + 0.5, corner.y() + 0.5) == is_free


@given(st.lists(rects, max_size=5), st.integers(-10, 35), st.integers(0, 8))
def test_a_band_and_a_cropped_room_keep_their_pixels_in_place(taken, middle, reach):
    def pixels(room):
        has_point = StudiedRoom(room).has_point
        return {(x, y) for x in range(-5, 27) for y in range(3, 23) if has_point(x, y)}

    free = pixels(room := Room.whole(WINDOW).without(map(QRectF, taken)))
    assert pixels(room.cropped()) == free
    assert pixels(room.band(middle, reach)) == {(x, y) for x, y in free if -reach <= y - middle < reach}


def test_the_heart_of_a_disc_is_its_centre(qapp):
    disc = QPainterPath()
    disc.addEllipse(QPointF(70, 50), 30, 30)
    heart = Room.inside(QRect(0, 0, 200, 100), [disc]).deepest_point()
    assert (heart - QPointF(70, 50)).manhattanLength() <= 6
