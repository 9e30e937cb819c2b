"""A trial for each step. It returns Go or Not yet, and raises NoGo or CannotTell."""
