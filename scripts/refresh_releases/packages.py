"""Which packages the tables hold, and where each keeps the facts about its build."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """A run of releases that are published in the same way."""

    distribution: str
    releases: str
    systems: tuple[str, ...] = ("linux", "windows")
    # The extras that bring NVIDIA's libraries, where a release has them.
    extras: tuple[str, ...] = ()
    # Patterns for the small files that state the CUDA release, and for the library that holds the kernels.
    build_files: str = ""
    libraries: str = ""
    # The wheel that holds the kernels, where that is another package of the same version.
    kernels_in: str = ""
    # For builds that state no more than the CUDA major in their name.
    cuda: str = ""


TENSORFLOW_FILES = r"python/platform/build_info\.py$|/cuda/cuda_config\.h$"
TENSORFLOW_LIBRARIES = r"(_pywrap_tensorflow_(internal|common)|libtensorflow_cc)\.(so[.\d]*|pyd|dll)$"


def _tensorflow(distribution: str, releases: str, *systems: str) -> Source:
    return Source(distribution, releases, systems, ("and-cuda",), TENSORFLOW_FILES, TENSORFLOW_LIBRARIES)


def _jax(cuda: str, releases: str) -> Source:
    plugin = f"jax-cuda{cuda}-pjrt"
    return Source("jax", releases, ("linux",), (f"cuda{cuda}",), "", r"xla_cuda_plugin\.so$", plugin, cuda)


def _cudnn(cuda: str) -> Source:
    return Source(f"nvidia-cudnn-cu{cuda}", ">=8.5", ("linux",), libraries=r"libcudnn_ops(_infer)?\.so", cuda=cuda)


TABLES = {
    "tensorflow": [
        _tensorflow("tensorflow-gpu", ">=1.4,<2.1", "linux", "windows"),
        _tensorflow("tensorflow", ">=2.1,<2.11", "linux", "windows"),
        _tensorflow("tensorflow", ">=2.11", "linux"),
    ],
    "keras": [Source("keras", ">=2.0.8")],
    "torch": [
        Source(
            "torch",
            ">=1.0",
            build_files=r"^torch/version\.py$",
            libraries=r"^torch/lib/lib(torch_cuda\w*|caffe2_gpu|torch)\.so$",
        )
    ],
    "torchvision": [Source("torchvision", ">=0.4")],
    "torchaudio": [Source("torchaudio", ">=0.4")],
    "jax": [_jax("12", ">=0.4.26"), _jax("13", ">=0.7.2")],
    "onnxruntime-gpu": [
        Source(
            "onnxruntime-gpu",
            ">=1.11",
            extras=("cuda", "cudnn"),
            build_files=r"capi/(build_and_package_info|version_info)\.py$",
            libraries=r"onnxruntime_providers_cuda\.(so|dll)$",
        )
    ],
    "cudnn": [_cudnn("11"), _cudnn("12"), _cudnn("13")],
}
