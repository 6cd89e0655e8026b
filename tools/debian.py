"""Installs the test browsers from Debian's packages, so that the tests need only the package registries.

Root installs them system-wide. Any other user gets them unpacked under `.cache/`, which needs no password.
On other systems nothing is installed here, and `tools.browser_driver` uses Playwright's downloads.
"""

import os
import platform
import shlex
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.sax.saxutils import escape

from tools.build.toolchain import CACHE_DIRECTORY


class BrowserPackage(NamedTuple):
    environment_variable: str  # overrides the executable
    commands: tuple[str, ...]  # names to look for on PATH, best first
    executable: str  # its path inside the package


UNPACK_DIRECTORY = CACHE_DIRECTORY / "browsers"
CHROMIUM = "chromium-headless-shell"  # opens a context in half the CPU time of the full browser
FIREFOX = "firefox-esr"
BROWSERS = {
    CHROMIUM: BrowserPackage(
        "EUCHRE_CHROMIUM",
        (CHROMIUM, "chromium", "chromium-browser", "google-chrome"),
        f"usr/lib/chromium/{CHROMIUM}",
    ),
    FIREFOX: BrowserPackage("EUCHRE_FIREFOX", (FIREFOX,), f"usr/lib/firefox-esr/{FIREFOX}"),
}
FONT_PACKAGE = "fonts-noto-core"  # the layout tests measure text set in Noto
WEBKIT_PACKAGES = {"webkit2gtk-driver": "WebKitWebDriver", "xvfb": "Xvfb", "xauth": "xauth"}


def find_browser(package: str) -> str | None:
    """Return the executable of a key of `BROWSERS`: from its variable, PATH or `UNPACK_DIRECTORY`."""
    variable, commands, _ = BROWSERS[package]
    candidates = (*commands, str(UNPACK_DIRECTORY / "bin" / package))
    return os.environ.get(variable) or next(filter(None, map(shutil.which, candidates)), None)


def is_debian() -> bool:
    """Return False on derivatives too: Ubuntu packages both browsers only as snaps."""
    return bool(shutil.which("apt-get")) and platform.freedesktop_os_release()["ID"] == "debian"


def install_browsers(*, include_webkit: bool = False) -> None:
    """Install the missing browsers. WebKit has absolute paths compiled in, so only root can install it."""
    if not is_debian():
        return
    is_root = os.geteuid() == 0
    packages = [package for package in BROWSERS if not find_browser(package)]
    if include_webkit and is_root:
        packages += [package for package, command in WEBKIT_PACKAGES.items() if not shutil.which(command)]
    if packages:
        print(f"Installing from Debian's packages: {', '.join(packages)}", flush=True)
        (_install_packages if is_root else _unpack_packages)([*packages, FONT_PACKAGE])


def _install_packages(packages: list[str], *options: str) -> None:
    """Refresh the package index and install `packages`, passing `options` to both apt-get calls."""
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        command = ["apt-get", "-qq", *options, *arguments]
        subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)


def _unpack_packages(packages: list[str]) -> None:
    """Extract `packages`, and the dependencies that the system lacks, into `UNPACK_DIRECTORY`."""
    (UNPACK_DIRECTORY / "bin").mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=UNPACK_DIRECTORY) as apt_directory:
        lists, archives = Path(apt_directory, "lists"), Path(apt_directory, "archives")
        for directory in (lists, archives):
            (directory / "partial").mkdir(parents=True)
        settings = {
            "Dir::State::Lists": lists,
            "Dir::Cache": apt_directory,
            "Dir::Cache::Archives": archives,
            "Debug::NoLocking": "true",
            "APT::Get::Download-Only": "true",
        }
        _install_packages(packages, *(f"--option={name}={value}" for name, value in settings.items()))
        for archive in sorted(archives.glob("*.deb")):
            subprocess.run(["dpkg-deb", "--extract", archive, UNPACK_DIRECTORY], check=True)
    _write_font_configuration()
    for package in BROWSERS.keys() & packages:  # last, so that an interrupted run is repeated
        _write_launcher(package)


def _write_font_configuration() -> None:
    """Write a fontconfig file that adds the unpacked fonts to the system's, if it has any."""
    root = escape(str(UNPACK_DIRECTORY))
    (UNPACK_DIRECTORY / "fonts.conf").write_text(
        f"<fontconfig><dir>{root}/usr/share/fonts</dir><cachedir>{root}/font-cache</cachedir>"
        '<include ignore_missing="yes">/etc/fonts/fonts.conf</include></fontconfig>\n'
    )


def _write_launcher(package: str) -> None:
    """Write a shell script that starts the unpacked browser with the unpacked libraries and fonts."""
    libraries = [*UNPACK_DIRECTORY.glob("usr/lib/*-linux-*"), *UNPACK_DIRECTORY.glob("lib/*-linux-*")]
    libraries += [directory / "pulseaudio" for directory in libraries]  # libpulse has an absolute RUNPATH
    command = [
        "/usr/bin/env",
        f"LD_LIBRARY_PATH={':'.join(map(str, libraries))}",
        f"FONTCONFIG_FILE={UNPACK_DIRECTORY / 'fonts.conf'}",
        str(UNPACK_DIRECTORY / BROWSERS[package].executable),
    ]
    launcher = UNPACK_DIRECTORY / "bin" / package
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    launcher.chmod(0o755)
