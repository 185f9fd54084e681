"""start_framework.py NAME: starts a framework as far as it goes on the driver double, and says how that went.

It exits with 0 if the framework loaded its CUDA libraries and has no complaint of them.
"""

import sys


def tensorflow():
    import tensorflow as tf

    # TensorFlow opens all its CUDA libraries here, and lists no GPU if one of them fails.
    if not tf.config.experimental.list_physical_devices("GPU"):
        sys.exit("TensorFlow lists no GPU")


def torch():
    import torch

    # Raises if the cuDNN that was loaded is older than the one of the build.
    print("cuDNN", torch.backends.cudnn.version())


def jax():
    import jax  # noqa: F401
    import jax_plugins.xla_cuda12 as plugin

    # What `jax.devices()` does before it needs /dev/nvidia*.
    plugin._load_nvidia_libraries()
    plugin._import_extensions()
    print("cuDNN", plugin.cuda_versions.cudnn_get_version())


def onnxruntime():
    import ctypes
    import os

    import onnxruntime

    onnxruntime.preload_dlls()
    capi = os.path.join(os.path.dirname(onnxruntime.__file__), "capi")
    ctypes.CDLL(os.path.join(capi, "libonnxruntime_providers_shared.so"), ctypes.RTLD_GLOBAL)


def cupy():
    import cupy
    import cupy.cublas
    import cupy.cuda.nvrtc

    print("NVRTC", cupy.cuda.nvrtc.getVersion())


globals()[sys.argv[1]]()
