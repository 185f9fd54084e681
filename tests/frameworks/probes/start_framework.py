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
    import onnxruntime
    import onnxruntime.datasets

    onnxruntime.preload_dlls()
    # The provider cannot start on the driver double, so the session always ends on the CPU.
    model = onnxruntime.datasets.get_example("sigmoid.onnx")
    onnxruntime.InferenceSession(model, providers=["CUDAExecutionProvider", "CPUExecutionProvider"])
    with open("/proc/self/maps") as maps:
        if "libonnxruntime_providers_cuda" not in maps.read():
            sys.exit("ONNX Runtime could not load its CUDA provider")


def cupy():
    import cupy.cublas  # noqa: F401
    from cupy_backends.cuda.libs import nvrtc

    print("NVRTC", nvrtc.getVersion())


globals()[sys.argv[1]]()
