"""Ideas for the decisions before the card play."""
