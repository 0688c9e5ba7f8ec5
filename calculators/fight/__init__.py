"""The fight tracker's screen, shared by every game. A game supplies `<game>/fight/screen.py`."""
