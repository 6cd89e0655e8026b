"""Games in progress: seats, modes, turns, and each person's help and grades. No text for the screen."""
