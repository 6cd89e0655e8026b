"""A hatchling build hook: a wheel carries the built site, so that playing needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site and add it to the wheel as euchre/site, except for an editable install."""
        if version != "editable":
            sys.path.insert(0, self.root)
            from tools.build.site_builder import build_site

            self.dist = TemporaryDirectory()
            build_data["force_include"][str(build_site(Path(self.dist.name)))] = "euchre/site"
