"""The save format, its migration, and the store that decides what is kept and removed."""
