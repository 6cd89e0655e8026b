"""The weights for three players and two. They are a package, so that the page can download them last."""
