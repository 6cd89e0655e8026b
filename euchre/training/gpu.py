"""Training on a GPU, where CuPy stands in for NumPy in the simulator, the networks and the trainer.

That code must therefore call array functions as `np.NAME`, use only those that CuPy has, and keep its tables
in module globals. A name imported with `from numpy import NAME` always runs on the host.
"""

import os
import sys
from importlib import import_module
from typing import Any

import numpy
from numpy.typing import NDArray

from euchre.bots.hard.networks import network
from euchre.rules import EuchreError

GPU_MODULE_PREFIXES = ("euchre.bots.hard.simulator.", "euchre.bots.hard.networks.", "euchre.training.")
GPU_CHUNK_ROW_COUNT = 1 << 19
CUPY_ENVIRONMENT = {
    "CUPY_TF32": "1",  # matrix products on the tensor cores
    "CUPY_ACCELERATORS": "",  # CUB launches a thread block per row of a reduction, and the rows are short
}


def enable_gpu() -> None:
    """Rebind `np` to CuPy in the imported modules of `GPU_MODULE_PREFIXES`, and copy their tables to the GPU.

    Call it before any policy or batch is created. It lasts for the rest of the process.
    """
    for name, value in CUPY_ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    try:
        cupy = import_module("cupy")
    except ImportError as error:
        raise EuchreError("--gpu needs CuPy: install the package's `gpu` extra.") from error

    def convert_global(value: object) -> object:
        """Return the GPU's equivalent of `value`: an array, a dict of arrays, or else `value` itself."""
        if isinstance(value, numpy.ndarray):
            return cupy.asarray(value)
        if isinstance(value, dict) and any(isinstance(item, numpy.ndarray) for item in value.values()):
            return {key: convert_global(item) for key, item in value.items()}
        return value

    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(GPU_MODULE_PREFIXES):
            module_globals = vars(module)
            module_globals.update({name: convert_global(value) for name, value in module_globals.items()})
            module_globals["np"] = cupy
    network.CHUNK_ROW_COUNT = GPU_CHUNK_ROW_COUNT


def copy_to_host(array: Any) -> NDArray[Any]:
    """Return the NumPy or CuPy `array` as a NumPy array."""
    return array if isinstance(array, numpy.ndarray) else numpy.asarray(array.get())
