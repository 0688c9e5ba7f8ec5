"""Readers for what people paste: a text's shape, then its records, then a game's labels."""
