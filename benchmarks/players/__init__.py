"""The two sides of the `actions` row. Each runs in a process of its own, on CPython or MicroPython."""
