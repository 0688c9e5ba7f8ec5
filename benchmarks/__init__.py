"""Measures the built site against its baselines, in one run. `make bench` starts it."""
