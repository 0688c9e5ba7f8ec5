"""One character, drawn and played. The library and the tracker build on it."""
