import os
from concurrent.futures import ThreadPoolExecutor

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the test processes already fill the cores

import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    phases=[Phase.explicit, Phase.generate],  # no shrinking: the generated values are random seeds
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture
def rate_short_games(monkeypatch):
    """Set `MIN_RATED_CHOICES` to 1, so that a game of one hand has a rating."""
    monkeypatch.setattr("euchre.coach.rating.MIN_RATED_CHOICES", 1)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the sampled checks at full size")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Move the `slow` tests to the start of the workers' queues, so that none ends the run alone.

    `--dist=worksteal` gives each worker an equal, contiguous slice of `items`.
    """
    worker_count = getattr(config, "workerinput", {}).get("workercount", 1)
    item_count, slow_items = len(items), [item for item in items if item.get_closest_marker("slow")]
    items[:] = [item for item in items if item not in slow_items]
    for worker_index in range(worker_count):
        start = item_count * worker_index // worker_count
        items[start:start] = slow_items[worker_index::worker_count]


def pytest_configure(config):
    """Install missing browsers and build the site, before the workers start, if a browser test may run."""
    needs_site = any("browser" in arg or not arg.rstrip("/").removeprefix("tests") for arg in config.args)
    if needs_site and not hasattr(config, "workerinput"):
        from tools.build.site_builder import build_site
        from tools.build.toolchain import PROJECT_ROOT
        from tools.debian import install_browsers

        with ThreadPoolExecutor() as executor:
            include_webkit = "not webkit" not in config.option.markexpr
            installation = executor.submit(install_browsers, include_webkit=include_webkit)
            build_site(PROJECT_ROOT / "dist")
            installation.result()
