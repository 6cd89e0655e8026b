"""Play with guests on other devices: the host's connections, and the game that a guest keeps."""
