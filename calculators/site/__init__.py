"""What surrounds the pages. Its Python runs at build time only."""
