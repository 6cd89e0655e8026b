"""Benchmarks. Each yields lines of figures; none is a test."""
