"""What this game's pages do with characters."""
