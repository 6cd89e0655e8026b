"""Builders of the view models and their text. Nothing here changes a save."""
