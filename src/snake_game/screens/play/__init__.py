"""The pages on which Snake is played or watched."""
