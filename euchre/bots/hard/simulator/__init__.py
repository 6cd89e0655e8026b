"""A vectorized NumPy implementation of the rules, which plays many hands at once."""
