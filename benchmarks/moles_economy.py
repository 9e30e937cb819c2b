"""How many matches does it take to buy each item?

A model of a player, with the skill of one of the computer's strengths, plays the Normal computer
from a new account. It buys the next item as soon as it can, and carries the three bought first.
"""

import statistics

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.computer import Computer
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Match
from snake_game.arcade.moles.rules.session import RunningMatch, Session
from snake_game.arcade.moles.rules.strengths import SKILLS, Strength
from snake_game.arcade.moles.rules.tempo import plan_moles
from snake_game.core.dice import Dice

CAREERS = 50
STEPS_A_SECOND = 20


def play_match(account: Account, strength: Strength, dice: Dice) -> Match:
    """Play a whole match, with the account in seat 0."""
    player, rival = Computer(SKILLS[strength], dice), Computer(SKILLS[Strength.NORMAL], dice)
    accounts = (account, Account("Rival", equipped=SKILLS[Strength.NORMAL].items))
    sessions = (Session(player.see), Session(rival.see))
    running, step = RunningMatch(Match(accounts, plan_moles(dice)), sessions, 0, rival), 0
    while not running.match.ending:
        now, step = step / STEPS_A_SECOND, step + 1
        running.advance(now)
        if request := player.act(now):
            running.play(sessions[0], request, now)
    return running.match


def matches_before_each_item(strength: Strength, dice: Dice) -> list[int]:
    """Follow one player until they own everything."""
    account, played, counts = Account("Player"), 0, []
    for item in Item:
        while item not in account.can_buy:
            account, played = (
                account.earn(play_match(account, strength, dice).reward(0)),
                played + 1,
            )
        account = account.buy(item)
        account = account.equip(account.owned[: len(constants.ITEM_KEYS)])
        counts.append(played)
    return counts


def main() -> None:
    """Print the median, and the range, for each kind of player."""
    print(f"{'plays like':12}", *(f"{item:16}" for item in Item))
    for strength in Strength:
        careers = [matches_before_each_item(strength, Dice(seed)) for seed in range(CAREERS)]
        columns = zip(*careers, strict=True)
        cells = (f"{statistics.median(each):g} ({min(each)} to {max(each)})" for each in columns)
        print(f"{strength:12}", *(f"{cell:16}" for cell in cells))


if __name__ == "__main__":
    main()
