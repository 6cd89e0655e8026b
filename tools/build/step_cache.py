"""A cache of slow build steps under .cache/, keyed by the digest of their inputs."""

import gzip
import lzma
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.build.toolchain import CACHE_DIRECTORY, compute_digest

MAX_CACHED_VERSIONS = 4


def get_cache_path(name: str, inputs: Iterable[bytes]) -> Path:
    """Return the cache path for the build step `name`, keyed by the digest of `inputs`."""
    return CACHE_DIRECTORY / "steps" / name / compute_digest(inputs)


def write_cache_entry(path: Path, data: bytes) -> None:
    """Write `data` to `path` atomically, and evict the step's oldest entries beyond `MAX_CACHED_VERSIONS`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for stale_path in sorted(path.parent.iterdir(), key=os.path.getmtime)[: 1 - MAX_CACHED_VERSIONS]:
        stale_path.unlink(missing_ok=True)
    temporary_path = path.with_suffix(f".{os.getpid()}")
    temporary_path.write_bytes(data)
    temporary_path.replace(path)


def load_or_build(name: str, inputs: Iterable[bytes], build_function: Callable[[], bytes]) -> bytes:
    """Return the cached output of the step `name` for `inputs`, calling `build_function` on a miss."""
    path = get_cache_path(name, inputs)
    if not path.exists():
        write_cache_entry(path, build_function())
    return path.read_bytes()


def compress_gzip(name: str, data: bytes) -> bytes:
    """Return `data` compressed reproducibly, cached under `name`."""
    return load_or_build(f"{name}.gz", [data], lambda: gzip.compress(data, 6, mtime=0))


def compress_xz(name: str, data: bytes) -> bytes:
    """Return `data` compressed, cached under `name`."""
    return load_or_build(f"{name}.xz", [data], lambda: lzma.compress(data, check=lzma.CHECK_CRC32))


def compress_files(files: dict[str, bytes], compress: Callable[[str, bytes], bytes]) -> dict[str, bytes]:
    """Apply `compress` to each name and content of `files`, in threads: zlib and lzma release the GIL."""
    with ThreadPoolExecutor() as executor:
        return dict(zip(files, executor.map(compress, files, files.values()), strict=True))
