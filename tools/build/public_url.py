"""The address at which the site is published: the base of shared links, and of the link preview."""

import os
from html import escape
from urllib.parse import urlsplit

from euchre.records.links import MAX_RUN_LENGTH
from euchre.rules import EuchreError

ENVIRONMENT_VARIABLE = "EUCHRE_PUBLIC_URL"
MAX_URL_LENGTH = 300 - MAX_RUN_LENGTH - len("#") - 1  # keeps a link's first run under 300 characters


def resolve_public_url(argument: str | None = None) -> str | None:
    """Validate `argument`, or else EUCHRE_PUBLIC_URL, and end a directory with "/". None if unset."""
    url = (argument or os.environ.get(ENVIRONMENT_VARIABLE, "")).strip()
    if not url:
        return None
    if not url.endswith(("/", ".html")):
        url += "/"
    if not _is_base_url(url) or len(url) > MAX_URL_LENGTH:
        raise EuchreError(
            f"The public URL {url!r} must be an http or https URL of at most {MAX_URL_LENGTH} characters,"
            " without credentials, query or fragment, such as https://example.org/euchre/."
        )
    return url


def _is_base_url(url: str) -> bool:
    """Return whether `url` is an HTTP(S) URL with a host and no credentials, query or fragment."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    has_forbidden_character = any(character in '?#<>"' or character.isspace() for character in url)
    has_host = bool(parts.hostname) and parts.username is None
    return parts.scheme in ("http", "https") and has_host and not has_forbidden_character


def render_preview_tags(public_url: str | None) -> str:
    """Return the Open Graph tags that need an absolute URL. The others are in web/index.html."""
    if not public_url:
        return ""
    image_url = public_url.rpartition("/")[0] + "/icon.png"
    return (
        f'<meta property="og:url" content="{escape(public_url)}">'
        f'<meta property="og:image" content="{escape(image_url)}">'
    )
