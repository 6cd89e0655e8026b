"""The application: JSON commands in, view models and storage writes out."""
