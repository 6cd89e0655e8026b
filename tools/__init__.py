"""For maintainers: the build, the linters, benchmarks and browser helpers. Not in the wheel."""
