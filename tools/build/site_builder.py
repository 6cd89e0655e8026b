"""The two build outputs, from the same assets: a directory for a static host, and a single HTML file."""

import hashlib
import json
import shutil
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict
from zipfile import ZipFile

from euchre.app.game.characters import CHARACTERS
from euchre.app.presenters.catalog_presenter import build_catalog
from euchre.app.presenters.seating_presenter import COMPUTER_PORTRAIT
from euchre.app.profiles.person import PORTRAITS
from tools.build.public_url import render_preview_tags, resolve_public_url
from tools.build.python_runtime import FileContents, build_runtime_files
from tools.build.step_cache import compress_files, compress_gzip, compress_xz, load_or_build
from tools.build.toolchain import (
    CACHE_DIRECTORY,
    NODE_MODULES_DIRECTORY,
    PROJECT_ROOT,
    WEB_DIRECTORY,
    compute_digest,
    download_wheels,
    install_node_modules,
    run_node,
)

BASE_CSP = "default-src 'none'; base-uri 'none'; form-action 'none'"
HOSTED_CSP = (
    f"{BASE_CSP}; script-src 'self' '{{rescue}}' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'"
)
SINGLE_FILE_CSP = (
    f"{BASE_CSP}; script-src data: '{{rescue}}' 'wasm-unsafe-eval'; style-src data:; img-src data:; "
    "connect-src data:; worker-src data:"
)
COURT_ART_SELECTOR = b"[data-court-art"
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Asset(TypedDict):
    """A file of the runtime, as web/js/runtime/build-info.js reads it."""

    url: str
    size: int
    packing: str


def build_site(dist_directory: Path, public_url: str | None = None) -> Path:
    """Write `site/`, `euchre.html` and the browser's wheel under `dist_directory`; return the site's path."""
    public_url = resolve_public_url(public_url)
    install_node_modules()
    CACHE_DIRECTORY.mkdir(exist_ok=True)
    shutil.rmtree(dist_directory / "micropip", ignore_errors=True)  # removes an earlier version's wheel
    runtime_files = build_runtime_files(dist_directory / "micropip")
    page_assets = build_page_assets()
    single_file = _build_single_file(page_assets, runtime_files, public_url)
    site_directory = dist_directory / "site"
    shutil.rmtree(site_directory, ignore_errors=True)
    for name, data in {
        **build_hosted_files(page_assets, runtime_files, public_url),
        "euchre.html": single_file,
    }.items():
        (site_directory / name).parent.mkdir(parents=True, exist_ok=True)
        (site_directory / name).write_bytes(data)
    (dist_directory / "euchre.html").write_bytes(single_file)
    return site_directory


def build_page_assets() -> FileContents:
    """Return the bundled scripts, style sheets and icon, by file name."""
    with TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, "catalog.json")
        path.write_text(json.dumps(build_catalog()))
        bundled = json.loads(run_node("tools/bundle.js", path))
    page_assets = {name: text.encode() for name, text in bundled.items()}
    art_sources = [(WEB_DIRECTORY / name).read_bytes() for name in ("tools/art.js", "package-lock.json")]
    portraits = [*(character.portrait for character in CHARACTERS.values()), *PORTRAITS, COMPUTER_PORTRAIT]
    art = load_or_build(
        "art.css", [*art_sources, *map(str.encode, portraits)], lambda: run_node("tools/art.js", *portraits)
    )
    rules = art.splitlines()
    return {
        **page_assets,
        "art.css": b"".join(rule for rule in rules if not rule.startswith(COURT_ART_SELECTOR)),
        "courts.css": b"".join(rule for rule in rules if rule.startswith(COURT_ART_SELECTOR)),
        "icon.svg": (WEB_DIRECTORY / "icons/icon.svg").read_bytes(),
    }


def _collect_license_notices() -> bytes:
    """Return our license and credits, followed by the license texts of the bundled libraries."""
    files = (
        PROJECT_ROOT / "LICENSE",
        PROJECT_ROOT / "THIRD-PARTY.md",
        NODE_MODULES_DIRECTORY / "lit-html/LICENSE",
        NODE_MODULES_DIRECTORY / "qr/LICENSE-MIT",
    )
    texts = [path.read_bytes() for path in files]
    texts.append(
        (NODE_MODULES_DIRECTORY / "xz-decompress/dist/package/xz-decompress.js")
        .read_bytes()
        .partition(b"*/")[0]
    )
    for path in download_wheels():
        if not path.name.startswith("micropip"):  # used only at build time
            with ZipFile(path) as wheel:
                texts += [wheel.read(name) for name in wheel.namelist() if "-info/licenses/LICENSE" in name]
    return b"\n\n".join(texts)


def _compute_integrity_hash(data: bytes) -> str:
    """Return the hash of `data` in the format of Subresource Integrity and CSP."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _describe_runtime_assets(
    urls: dict[str, str], compressed_files: FileContents, compression: str
) -> dict[str, Asset]:
    """Return the URL, size and compression of each of `compressed_files`, by name."""
    return {
        name: Asset(url=urls[name], size=len(data), packing=compression)
        for name, data in compressed_files.items()
    }


def _compute_version(page_assets: FileContents, runtime_files: FileContents) -> str:
    """Digest the files before compression, so that the site and the single file can pair with each other."""
    return compute_digest([*_filter_linked_assets(page_assets).values(), *runtime_files.values()])


def _render_page(
    urls: dict[str, str],
    runtime_assets: dict[str, Asset],
    fallback_script: bytes,
    version: str,
    public_url: str | None,
    is_hosted: bool,
) -> str:
    """Fill in the CSP, links, scripts and metadata of index.html. `urls` is keyed by asset name."""
    build_metadata = {
        "version": version,
        "hosted": is_hosted,
        "public_url": public_url,
        "worker": urls["worker.js"],
        "pairing": urls["pairing.js"],
        "art": urls["art.css"],
        "courts": urls["courts.css"],
        "assets": runtime_assets,
    }
    links = f'<link rel="icon" href="{urls["icon.svg"]}"><link rel="stylesheet" href="{urls["main.css"]}">'
    if is_hosted:
        links += '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">'
        links += render_preview_tags(public_url)
    scripts = (
        f'<script id="build" type="application/json">{json.dumps(build_metadata)}</script>'
        f'<script type="module">{fallback_script.decode()}</script>'
        f'<script type="module" src="{urls["main.js"]}"></script>'
    )
    policy = (HOSTED_CSP if is_hosted else SINGLE_FILE_CSP).format(
        rescue=_compute_integrity_hash(fallback_script)
    )
    page = (WEB_DIRECTORY / "index.html").read_text(encoding="utf-8").replace("$policy", policy)
    return page.replace("<!-- $links -->", links).replace("<!-- $scripts -->", scripts)


def _filter_linked_assets(page_assets: FileContents) -> FileContents:
    """Return the assets that have a hashed URL: all but the service worker and the inline script."""
    return {name: data for name, data in page_assets.items() if name not in ("sw.js", "load-fallback.js")}


def build_hosted_files(
    page_assets: FileContents, runtime_files: FileContents, public_url: str | None = None
) -> FileContents:
    """Return the site's files by path. Asset names include a content hash, so versions never mix."""
    compressed_files = compress_files(runtime_files, compress_xz)
    assets = {**_filter_linked_assets(page_assets), **compressed_files}
    urls = {name: f"assets/{compute_digest([data])}-{name}" for name, data in assets.items()}
    for name in compressed_files:
        urls[name] += ".bin"  # some hosts decompress or reject files with an archive suffix
    runtime_assets = _describe_runtime_assets(urls, compressed_files, "xz")
    page = _render_page(
        urls,
        runtime_assets,
        page_assets["load-fallback.js"],
        _compute_version(page_assets, runtime_files),
        public_url,
        is_hosted=True,
    )
    unhashed_files = {
        "manifest.json": (WEB_DIRECTORY / "manifest.json").read_bytes(),
        "icon.png": (WEB_DIRECTORY / "icons/icon.png").read_bytes(),
    }
    precache = {
        "version": compute_digest([page.encode(), page_assets["sw.js"], *unhashed_files.values()]),
        "page": page,
        "files": {
            urls[name]: _compute_integrity_hash(data)
            for name, data in _filter_linked_assets(page_assets).items()
            if name != "icon.svg"
        },
        "runtime": list(runtime_assets.values()),
        "extras": [urls["icon.svg"], *unhashed_files],
    }
    return {
        **{urls[name]: data for name, data in assets.items()},
        **unhashed_files,
        "index.html": page.encode(),
        "sw.js": page_assets["sw.js"].replace(b'"$precache"', json.dumps(json.dumps(precache)).encode()),
        "THIRD-PARTY.txt": _collect_license_notices(),
        ".nojekyll": b"",
    }


def _build_data_url(name: str, data: bytes) -> str:
    mime_type = MIME_TYPES.get(Path(name).suffix, "application/gzip")
    return f"data:{mime_type};base64,{b64encode(data).decode()}"


def _build_single_file(
    page_assets: FileContents, runtime_files: FileContents, public_url: str | None
) -> bytes:
    """Return euchre.html, with assets as data URLs. It uses gzip, as it decompresses at every start."""
    compressed_files = compress_files(runtime_files, compress_gzip)
    assets = {**_filter_linked_assets(page_assets), **compressed_files}
    urls = {name: _build_data_url(name, data) for name, data in assets.items()}
    runtime_assets = _describe_runtime_assets(urls, compressed_files, "gzip")
    page = _render_page(
        urls,
        runtime_assets,
        page_assets["load-fallback.js"],
        _compute_version(page_assets, runtime_files),
        public_url,
        is_hosted=False,
    )
    return page.encode() + b"<!--\n" + _collect_license_notices().replace(b"--", b"- -") + b"-->\n"
