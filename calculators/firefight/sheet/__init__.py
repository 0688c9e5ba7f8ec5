"""A Firefight player's own sheet."""
