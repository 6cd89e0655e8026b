"""Training of the policy by self-play, and of the opponent model by imitation."""
