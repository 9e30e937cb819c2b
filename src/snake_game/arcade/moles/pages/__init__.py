"""The pages of the window. They show what the service says, and decide nothing."""
