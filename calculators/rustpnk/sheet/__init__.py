"""A Rustpnk player's own sheet."""
