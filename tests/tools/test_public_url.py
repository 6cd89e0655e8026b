"""The public URL: from the build's option, from the environment, or inferred from the page's own URL."""

import json

import pytest

from euchre.rules import EuchreError
from tools.build.public_url import ENVIRONMENT_VARIABLE, resolve_public_url
from tools.build.site_builder import build_hosted_files
from tools.build.toolchain import run_node

PAGE_ASSETS = dict.fromkeys(
    [
        "main.js",
        "main.css",
        "worker.js",
        "pairing.js",
        "art.css",
        "courts.css",
        "icon.svg",
        "sw.js",
        "load-fallback.js",
    ],
    b"",
)


def test_the_option_overrides_the_environment(monkeypatch):
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, "https://example.org/euchre")
    assert resolve_public_url() == "https://example.org/euchre/"
    assert resolve_public_url("https://example.com/play.html") == "https://example.com/play.html"
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, "")
    assert resolve_public_url() is None


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "file:///home/ann/",
        "https://",
        "https://[",
        "https://ann:secret@example.org/",
        "https://example.org/?a=1",
        "https://example.org/#a",
        "https://example.org/</script>",
        "https://example.org/" + "a" * 200,
    ],
)
def test_an_unusable_url_is_refused(url):
    with pytest.raises(EuchreError, match="must be an http or https URL"):
        resolve_public_url(url)


def test_the_page_has_the_public_url_and_a_link_preview():
    site = build_hosted_files(PAGE_ASSETS, {}, "https://example.org/euchre/")
    page = site["index.html"].decode()
    assert '"public_url": "https://example.org/euchre/"' in page
    assert '<meta property="og:title" content="Euchre">' in page
    assert '<meta property="og:description" content="' in page
    assert '<meta property="og:url" content="https://example.org/euchre/">' in page
    assert '<meta property="og:image" content="https://example.org/euchre/icon.png">' in page
    assert "icon.png" in site


def test_only_a_public_page_url_is_inferred():
    """`inferPublicUrl` only parses these strings; none is requested."""
    private_hosts = (
        "localhost:8024 127.0.0.1 10.0.0.5 172.20.1.1 192.168.1.9 100.64.0.1 nas nas.local [::1] [fd00::1]"
    )
    expected = {
        "https://ann:secret@example.org/euchre/?speed=instant#c=1": "https://example.org/euchre/",
        "http://10.example.org:8080/euchre.html": "http://10.example.org:8080/euchre.html",
        "http://203.0.113.7/": "http://203.0.113.7/",
        "http://[2001:db8::1]/": "http://[2001:db8::1]/",
        "file:///home/ann/euchre.html": None,
        "content://com.example.files/euchre.html": None,
        **{f"http://{host}/": None for host in private_hosts.split()},
    }
    script = f"""import {{ inferPublicUrl }} from "./js/platform/public-url.js";
      console.log(JSON.stringify({json.dumps(list(expected))}.map(inferPublicUrl)));"""
    results = json.loads(run_node("--input-type=module", "--eval", script))
    assert dict(zip(expected, results, strict=True)) == expected
