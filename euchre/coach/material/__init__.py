"""Package data: the drill bank, one file per topic."""
