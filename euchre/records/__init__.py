"""Game records and their interchange formats: EGN files and links."""
