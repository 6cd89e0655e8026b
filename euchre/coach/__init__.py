"""Hints, grades, lessons and drills. Decisions are evaluated from the acting seat's view alone."""
