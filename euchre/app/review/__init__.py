"""Reviews of finished hands, and positions that the player enters."""
