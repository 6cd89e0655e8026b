"""Offline generation of the drill bank and the strategy guide."""
