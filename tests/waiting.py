"""Waiting for a background thread or another process, which the fake clock does not drive."""

import time

PATIENCE_SECONDS = 15


def soon(is_so, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.002)
    return True
