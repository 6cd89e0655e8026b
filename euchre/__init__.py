"""Euchre: start with `euchre.rules` to play, and `euchre.bots` for computer players."""
