"""Renaming a player's level. Its stored rounds refer to it by a key, so they stay with it."""

import os
from dataclasses import replace

from snake_game.core.fault import Fault
from snake_game.core.files import move
from snake_game.core.levels import drafts, library, managing
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import update_names
from snake_game.core.storage.players import player_names
from snake_game.core.storage.rounds import own_key
from snake_game.core.storage.score_file import open_scores
from snake_game.core.text import plain


def rename_level(source: library.Source, name: str) -> None:
    """Give the level that name, and let its drafts, settings and replays follow."""
    assert source.file
    if reason := managing.validate_new_name(source, name):
        raise Fault(reason)
    file, level = source.file.with_name(name + library.SUFFIX), library.read_source(source).level
    try:
        with open_scores(write=True) as store:
            key = own_key(store, source.name)
            store.execute("REPLACE INTO levels (key, name) VALUES (?, ?)", (key, plain(name)))
            # A deleted level of the old name has shared the key. Its scores stay with that name.
            for other in map(fingerprint, managing.deleted_namesakes(source.name)):
                if not level or other != fingerprint(level):
                    part = "UPDATE rounds SET level_key = ? WHERE level_key = ? AND map = ?"
                    store.execute(part, (own_key(store, source.name), key, other))
            move(source.file, file)
    except Fault:
        if not os.path.lexists(source.file) and os.path.lexists(file):
            move(file, source.file)
        raise
    if level:
        settings.choose_speed(replace(level, name=name), int(settings.at_chosen_speed(level).speed))
    if settings.current().last_level == source.address:
        settings.change(last_level=name)
    if (duel := settings.current().duel).get("level") == source.address:
        settings.change(duel={**duel, "level": name})
    drafts.readdress(source.address, name)
    for player in player_names():
        update_names(player)
