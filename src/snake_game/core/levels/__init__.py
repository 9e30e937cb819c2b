"""Levels: their map and settings, their text, their checks, and where they are kept."""
