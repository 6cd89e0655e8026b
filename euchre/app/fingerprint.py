"""Checksums for detecting that two texts differ."""

from zlib import adler32, crc32


def compute_fingerprint(text: str) -> str:
    """Return a 16-digit hexadecimal checksum of `text`. It is stored in saves, and is not cryptographic."""
    data = text.encode(errors="replace")
    return f"{crc32(data):08x}{adler32(data):08x}"
