"""The fight tracker: the roster, the turn and the log."""
