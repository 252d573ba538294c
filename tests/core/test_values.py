import copy
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from game.core import quick, unique
from game.core.values import copier


@quick
@dataclass(frozen=True, slots=True)
class Note:
    loud: bool = field(default=False, kw_only=True)
    pitch: int
    beats: int = 1


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class Square:
    file: int
    rank: int


@dataclass(slots=True)
class Tune:
    notes: list
    tempo: int


def test_a_quick_class_keeps_its_defaults_and_its_keywords():
    notes = Note(5), Note(5, 2, loud=True), Note(beats=3, pitch=4)
    assert [(each.pitch, each.beats, each.loud) for each in notes] == [
        (5, 1, False),
        (5, 2, True),
        (4, 3, False),
    ]
    with pytest.raises(TypeError):
        Note(5, 2, True)


def test_a_quick_class_is_still_frozen():
    with pytest.raises(FrozenInstanceError):
        Note(5).pitch = 6


def test_a_unique_value_is_one_object_however_it_is_come_by():
    square = Square(1, 2)
    assert Square(rank=2, file=1) is square
    assert replace(Square(1, 3), rank=2) is square
    assert copy.deepcopy(square) is pickle.loads(pickle.dumps(square)) is square
    assert Square(2, 1) != square


def test_a_copier_makes_a_new_record_of_the_same_things():
    tune = Tune([Note(5)], 90)
    twin = copier(Tune)(tune)
    twin.tempo += 30
    assert twin.notes is tune.notes
    assert (tune.tempo, twin.tempo) == (90, 120)
