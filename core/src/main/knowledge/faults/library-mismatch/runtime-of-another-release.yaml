headline:
  - "`{library}` is really the runtime of CUDA {true-version}, and this build was made for CUDA {build-cuda}"
  - the file loaded as `{runtime-file}` may be another CUDA release than this build was made for
  - the CUDA runtime that was loaded may be another release than this build was made for
explanation: A build's kernels register with the CUDA runtime at start. Under a runtime of another release, often a renamed or linked
  copy, they stay unregistered, and the first launch finds no function.
details:
  - "The card is not too new: a build for CUDA {build-cuda} can run on compute capability {capability}."
  - The runtime is loaded by file name, so "Successfully opened" says nothing about its version. Under another release,
    often a renamed copy, the kernels stay unregistered and the first one fails, whatever the model.
nature: symptom
rules:
  - {on: probed-runtime-renamed, confidence: certain}
  - {on: cudaErrorInvalidDeviceFunction, with: card-of-the-builds-time}
  - {on: cudaErrorInvalidDeviceFunction, with: build-covers-card}
  - {on: cudaErrorInvalidDeviceFunction, without: [card-newer-than-build, card-older-than-build], confidence: possible, preference: 3}
cleared_by: probed-runtime-genuine
remedies: [remove-false-copy, find-runtime-copy, match-libraries, unshadow-libraries, use-cpu]
confirm: the version inside the loaded runtime is the one in its name, and a small model trains on the GPU
decide: compare the CUDA release that the framework was built for with the one that it loads, and with `nvcc --version` for anything that
  you compiled
sources:
  - "NVIDIA's headers for the statuses of CUDA"
samples:
  - |
    I tensorflow/stream_executor/platform/default/dso_loader.cc:44] Successfully opened dynamic library libcudart.so.10.0
    name: GeForce GTX 1080 major: 6 minor: 1 memoryClockRate(GHz): 1.7335
    F ./tensorflow/core/kernels/random_op_gpu.h:227] Non-OK-status: GpuLaunchKernel(Fill) status: Internal: invalid device function
near_misses:
  - |
    I tensorflow/stream_executor/platform/default/dso_loader.cc:44] Successfully opened dynamic library libcudart.so.10.0
    name: GeForce RTX 3080 major: 8 minor: 6 memoryClockRate(GHz): 1.71
    F ./tensorflow/core/kernels/random_op_gpu.h:227] Non-OK-status: GpuLaunchKernel(Fill) status: Internal: invalid device function
