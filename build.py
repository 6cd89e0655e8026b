"""Build the game into dist/, and with --serve play it."""

import argparse
import sys

from euchre.rules import EuchreError
from euchre.serve import DEFAULT_PORT, serve_site
from tools.build.public_url import ENVIRONMENT_VARIABLE
from tools.build.site_builder import build_site
from tools.build.toolchain import PROJECT_ROOT

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="serve the site on loopback")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT)
    parser.add_argument(
        "--public-url", help=f"the site's public address, for shared links (default: ${ENVIRONMENT_VARIABLE})"
    )
    arguments = parser.parse_args()
    print("Building the game. The first time takes about a minute.", flush=True)
    try:
        site = build_site(PROJECT_ROOT / "dist", arguments.public_url)
        print("Built dist/site/ and dist/euchre.html", flush=True)
        if arguments.serve:
            serve_site(site, arguments.port)
    except EuchreError as error:
        sys.exit(str(error))
