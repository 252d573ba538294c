from pygame import Surface

from game.art.cache import PictureCache


def squares(cache):
    return cache.keep(lambda name, side=10: Surface((side, side)))


def test_a_picture_is_drawn_once_for_the_same_arguments():
    cache = PictureCache(1000)
    square, other = squares(cache), squares(cache)
    assert square("a") is square("a")
    assert len({id(each) for each in (square("a"), square("b"), square("a", side=5), other("a"))}) == 4


def test_those_unused_for_longest_make_room():
    cache = PictureCache(1000)
    square = squares(cache)
    favourite, forgotten = square("favourite"), square("forgotten")
    for number in range(50):
        square(number)
        assert square("favourite") is favourite
        assert cache.pixels <= 1000
    assert square("forgotten") is not forgotten


def test_a_picture_larger_than_the_album_is_still_drawn_only_once():
    square = squares(PictureCache(10))
    assert square("large") is square("large")


def test_drawing_that_is_out_of_time_gets_one_picture_further_each_try():
    cache = PictureCache(1000)
    square = squares(cache)
    tries = [(cache.draw_until(0, lambda: [*map(square, "ab")]), cache.pixels) for _ in range(3)]
    assert tries == [(False, 100), (False, 200), (True, 200)]
    assert square("with no deadline").size == (10, 10)
