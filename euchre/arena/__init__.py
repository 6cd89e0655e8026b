"""Duplicate matches between our levels and outside programs."""
