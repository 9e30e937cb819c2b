"""Waiting for a background thread or another process, which the fake clock does not drive."""

import time


def soon(is_so, seconds=15):
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
