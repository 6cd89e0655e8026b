"""Deal sampling, inference of the hidden cards, rollouts and move selection."""
