from snake_game.arcade.moles.net.link import LocalLink
from snake_game.arcade.moles.rules.match import Kind, MatchState
from snake_game.arcade.moles.rules.messages import BeGuest, Challenge
from snake_game.arcade.moles.rules.strengths import Strength
from snake_game.core.dice import Dice


def watch(store, rival, seed=1):
    """Return every state of a match in which the player does nothing."""
    now, states = 0, []
    link = LocalLink(store, Dice(seed), lambda: now)
    link.send(BeGuest())
    while link.receive():
        pass
    link.send(Challenge(Strength(rival)))
    for twentieths in range(63 * 20):
        now = twentieths / 20
        states += [reply for reply in iter(link.receive, None) if isinstance(reply, MatchState)]
    link.close()
    return states


def test_each_strength_scores_more_and_uses_more_than_the_last(store):
    easy, normal, hard = (watch(store, rival) for rival in ("Easy", "Normal", "Hard"))
    assert 10 < easy[-1].rival.score < normal[-1].rival.score < hard[-1].rival.score
    assert not any(mole.kind is Kind.BOMB for state in easy for mole in state.moles)
    assert any(mole.kind is Kind.BOMB for state in normal for mole in state.moles)
    assert any(state.you.frozen_until > 0 or state.rival.shielded_until > 0 for state in hard)


def test_a_seed_names_a_match(store):
    assert watch(store, "Hard", 2) == watch(store, "Hard", 2) != watch(store, "Hard", 3)
