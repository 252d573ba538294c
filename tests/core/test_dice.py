from collections import Counter

from game.core import Dice
from game.core.dice import seed_from


def test_the_generator_is_splitmix64_so_a_seed_means_the_same_everywhere():
    dice = Dice(0)
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_of_a_shuffle_is_about_as_likely():
    dice, orders = Dice(1), Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        dice.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_negative_and_huge_seeds_roll_within_bounds():
    assert {Dice(seed).below(6) for base in (-100, 10**30) for seed in range(base, base + 60)} == set(
        range(6)
    )


def test_combined_seeds_depend_on_each_part_and_their_order():
    assert len({seed_from(1, 2), seed_from(2, 1), seed_from(1, 3), seed_from(0, 3)}) == 4
