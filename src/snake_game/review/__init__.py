"""Plays a learner's own Snake, and judges it step by step. Start reading at judge.py."""
