"""Red Markets' matches."""
