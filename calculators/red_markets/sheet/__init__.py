"""A Red Markets player's own sheet."""
