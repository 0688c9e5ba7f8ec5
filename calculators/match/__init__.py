"""What runs in the page for matches."""
