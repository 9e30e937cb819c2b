"""A recorded round, and its file."""
