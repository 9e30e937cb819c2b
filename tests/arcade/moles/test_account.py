import pytest

from snake_game.arcade.moles.rules.account import Account, Refused, Reward, Verdict
from snake_game.arcade.moles.rules.items import TERMS, Item


def test_a_new_player_has_level_1_and_200_gold():
    assert Account("Ann") == Account("Ann", 1, 0, 200, 0, 0, (), ())


@pytest.mark.parametrize(
    ("item", "energy", "level", "gold"),
    [
        (Item.BOMB, 50, 1, 200),
        (Item.FREEZE, 80, 2, 500),
        (Item.SHIELD, 60, 3, 700),
        (Item.HEALTH, 100, 4, 1000),
    ],
)
def test_an_item_is_sold_once_at_its_level_and_price(item, energy, level, gold):
    assert TERMS[item].energy == energy
    with pytest.raises(Refused, match=f"needs level {level}"):
        Account("Ann", level=level - 1, gold=gold).buy(item)
    with pytest.raises(Refused, match=f"costs {gold} gold, and you have {gold - 1}"):
        Account("Ann", level=level, gold=gold - 1).buy(item)
    owner = Account("Ann", level=level, gold=gold).buy(item)
    assert owner.gold == 0
    assert owner.owned == (item,)
    with pytest.raises(Refused, match="already own"):
        owner.buy(item)


def test_up_to_three_owned_items_are_equipped():
    owner = Account("Ann", owned=tuple(Item))
    assert owner.equip(tuple(Item)[1:]).equipped == (Item.FREEZE, Item.SHIELD, Item.HEALTH)
    assert owner.equip((Item.BOMB, Item.BOMB)).equipped == (Item.BOMB,)
    with pytest.raises(Refused, match="carry 3"):
        owner.equip(tuple(Item))
    with pytest.raises(Refused, match="do not own Bomb"):
        Account("Bob").equip((Item.BOMB,))


@pytest.mark.parametrize(
    ("gained", "level", "left_over"), [(199, 1, 199), (200, 2, 0), (599, 2, 399), (605, 3, 5)]
)
def test_a_level_takes_200_times_the_level_and_the_rest_carries_on(gained, level, left_over):
    account = Account("Ann").earn(Reward(Verdict.DRAW, gained, 7))
    assert account == Account("Ann", level, left_over, gold=207)


@pytest.mark.parametrize(
    ("verdict", "record"), [(Verdict.WIN, (6, 2)), (Verdict.LOSS, (5, 3)), (Verdict.DRAW, (5, 2))]
)
def test_a_win_or_a_loss_is_counted_and_a_draw_is_not(verdict, record):
    account = Account("Ann", wins=5, losses=2).earn(Reward(verdict, 0, 0))
    assert (account.wins, account.losses) == record
