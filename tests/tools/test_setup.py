"""The README's test command on a machine that has no browser. apt-get and dpkg-deb are stubs."""

import os
import platform
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.conftest import pytest_collection_modifyitems, pytest_configure
from tools import debian
from tools.build.toolchain import PROJECT_ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The stubs are shell scripts.")

APT_GET_STUB = """echo "$*" >> "$APT_LOG"
for argument; do
  case $argument in --option=Dir::Cache::Archives=*) : > "${argument##*=}/browsers.deb" ;; esac
done"""
DPKG_DEB_STUB = """for name in chromium/chromium-headless-shell firefox-esr/firefox-esr; do
  /bin/mkdir -p "$3/usr/lib/${name%/*}" "$3/usr/lib/x86_64-linux-gnu"
  printf '#!/bin/sh\\necho "$1 $LD_LIBRARY_PATH"' > "$3/usr/lib/$name"
  /bin/chmod +x "$3/usr/lib/$name"
done"""


def write_script(path, body=""):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture(autouse=True)
def simulate_new_machine(tmp_path, monkeypatch):
    """Simulate root on Debian, with only the stubs on PATH."""
    write_script(tmp_path / "apt-get", APT_GET_STUB)
    write_script(tmp_path / "dpkg-deb", DPKG_DEB_STUB)
    (tmp_path / "apt.log").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("APT_LOG", str(tmp_path / "apt.log"))
    monkeypatch.delenv("EUCHRE_CHROMIUM", raising=False)
    monkeypatch.delenv("EUCHRE_FIREFOX", raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "debian"})
    monkeypatch.setattr(debian, "UNPACK_DIRECTORY", tmp_path / "euchre (1)")
    monkeypatch.setattr("tools.build.site_builder.build_site", lambda output_directory: None)


def start_pytest(marker_expression="not release and not webkit"):
    """Run pytest's start-up hook, and return the arguments of each apt-get call so far."""
    pytest_configure(SimpleNamespace(args=["tests"], option=SimpleNamespace(markexpr=marker_expression)))
    return Path(os.environ["APT_LOG"]).read_text().splitlines()


def test_root_installs_both_browsers():
    update, install = start_pytest()
    assert update == "-qq update"
    assert install.endswith("recommends chromium-headless-shell firefox-esr fonts-noto-core")


def test_only_the_missing_browser_is_installed(tmp_path):
    write_script(tmp_path / "chromium")
    assert start_pytest()[-1].endswith("recommends firefox-esr fonts-noto-core")


def test_webkit_is_installed_when_its_tests_are_selected():
    assert "webkit2gtk-driver xvfb xauth" in start_pytest(marker_expression="")[-1]


@pytest.mark.parametrize("package", debian.BROWSERS)
def test_an_unprivileged_user_gets_an_unpacked_browser(monkeypatch, package):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    apt_calls = start_pytest()
    assert "Download-Only=true" in apt_calls[-1]
    output = subprocess.check_output([debian.find_browser(package), "--version"], text=True)
    assert output.startswith(f"--version {debian.UNPACK_DIRECTORY}/usr/lib/x86_64-linux-gnu")
    assert start_pytest() == apt_calls


def test_other_systems_do_not_call_apt_get(monkeypatch):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "ubuntu"})
    assert start_pytest() == []


def test_a_failed_installation_stops_the_run(tmp_path):
    write_script(tmp_path / "apt-get", "exit 100")
    with pytest.raises(subprocess.CalledProcessError):
        start_pytest()


def test_ci_runs_the_readme_command_and_installs_no_browser_itself():
    readme = (PROJECT_ROOT / "README.md").read_text(encoding="utf-8")
    script = (PROJECT_ROOT / ".ci/run").read_text(encoding="utf-8")
    (command,) = re.findall(r"^python3 .* pytest$", readme, re.M)
    assert [step for step in command.split(" && ") if step not in script] == []
    assert "apt-get" not in script


def test_each_worker_starts_with_its_share_of_the_slow_tests():
    items = [SimpleNamespace(index=index, get_closest_marker={"slow": index > 5}.get) for index in range(10)]
    pytest_collection_modifyitems(SimpleNamespace(workerinput={"workercount": 3}), items)
    assert [item.index for item in items] == [6, 9, 0, 7, 1, 2, 8, 3, 4, 5]
