"""What belongs to one person across games: settings and progress."""
