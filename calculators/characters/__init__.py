"""What runs in the page for characters."""
