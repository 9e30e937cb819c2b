"""Hosting and joining from the window, with no terminal."""

from collections.abc import Callable
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.net import addresses
from snake_game.arcade.moles.net.host import in_background, open_server
from snake_game.arcade.moles.net.invitation import Invitation, read_invitation
from snake_game.arcade.moles.net.listener import PortFault
from snake_game.arcade.moles.net.online_extra import require_online
from snake_game.arcade.moles.pages.host_page import show_host_page
from snake_game.arcade.moles.pages.welcome import FIRST_CHOICE, start_front_page
from snake_game.core.fault import Fault
from snake_game.ui.card import always_asking_before_closing, ask_text
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import draw_subtitle, start_page
from snake_game.ui.scores import tell_of_fault
from snake_game.ui.text_field import TextField
from snake_game.ui.window import LONGEST_PASTE, Window

## Plays on a server, and returns when the player goes back.
Join = Callable[[Window, Invitation], None]

QUESTION: Final = (
    "Friends on your network can join from a phone, a browser or this game.",
    "Anyone else on that network can join too, until you stop hosting.",
    "If the system asks, allow Python through the firewall.",
)
MOST_ADDRESSES: Final = 6


def play_with_friends(window: Window, join: Join) -> None:
    """Offer to host and to join, until the player goes back."""
    pages = {"Host a game": _host, "Join a game": _join}
    while True:
        start_front_page(window, "One of you hosts, and the others join.", MENU_KEYS)
        choice = Menu(list(pages), FIRST_CHOICE).choose(window.next_event)
        if choice is None:
            return
        try:
            require_online()
            pages[choice](window, join)
        except Fault as fault:
            window.new_page()
            tell_of_fault(window, str(fault))


def _join(window: Window, join: Join) -> None:
    pen = start_page(window, "Join a game", {})
    draw_subtitle(pen, "The host chooses Copy the invitation, and sends it to you.")
    text = ask_text(window, "Paste the invitation", TextField(LONGEST_PASTE), _invitation_error)
    if text is not None:
        join(window, read_invitation(text))


def _invitation_error(text: str) -> str:
    try:
        read_invitation(text)
    except Fault:
        return "That is no invitation. Ask the host for all of it."
    return ""


def _host(window: Window, join: Join) -> None:
    if (address := _ask_where(window)) is None:
        return
    try:
        server = open_server(address, constants.DEFAULT_PORT)
    except PortFault:
        server = open_server(address, 0)
    warning = "Your friends' matches will end."
    with in_background(server), always_asking_before_closing(window, warning):
        while show_host_page(window, server):
            join(window, server.invitation)


def _ask_where(window: Window) -> str | None:
    """Return the address on which the player allows the port to be opened, if any."""
    choices = {f"Open on {each}": each for each in addresses.local_addresses()[:MOST_ADDRESSES]}
    if not choices:
        raise Fault("This machine is on no local network. Connect to one, and try again.")
    pen = start_page(window, "Open to your network?", MENU_KEYS)
    for place, line in enumerate(QUESTION):
        pen.text(line, (0, 180 - 28 * place))
    # No comes first, so that one Enter too many opens nothing.
    choice = Menu(["Not now", *choices], FIRST_BUTTON._replace(y=60)).choose(window.next_event)
    return choices.get(choice or "")
