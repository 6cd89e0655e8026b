"""The facts about a position that the ideas and Medium evaluate."""
