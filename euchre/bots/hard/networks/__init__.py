"""The policy networks, the opponent model, and their input features."""
