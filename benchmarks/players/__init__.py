"""What the `actions` row runs, in a process for each build, on CPython or MicroPython."""
