sources:
  - "site/en/install/pip.md of tensorflow/docs; docs/installation.md of JAX; RELEASE.md and torch/utils/cpp_extension.py of PyTorch"
  - "the messages of ONNX Runtime, XLA, Triton, Numba, vLLM and CTranslate2, which name their own settings"
remedies:
  - id: build-for-new-card
    kind: change-framework-build
    forms:
      - framework: pytorch
        text: install a PyTorch that holds code for compute capability {capability}, adding torchvision and torchaudio if you use them
        code: pip install --upgrade --force-reinstall torch --index-url https://download.pytorch.org/whl/{torch-variant}
      - framework: tensorflow
        without: [tf-has-only-ptx, os=windows]
        text: move to TensorFlow {tensorflow-for-card} or later, the first whose CUDA knows this card
      - framework: tensorflow
        with: os=windows
        text: move to a TensorFlow from {tensorflow-for-card} to 2.10, the last with GPU support on native Windows, or to a current one in WSL2
      - framework: tensorflow
        with: os=windows
        text: move to a current TensorFlow in WSL2; GPU support on native Windows ended with 2.10, whose CUDA 11.2 predates the newest cards
      - framework: tensorflow
        text: move to a TensorFlow built for a newer CUDA; NVIDIA's TensorFlow containers support new cards first, also for TensorFlow 1
      - text: install a build made with CUDA {first-cuda-for-card} or newer, the first that knows this card
      - text: install a newer build, made with a CUDA release that knows this card
  - id: build-for-old-card
    kind: change-framework-build
    forms:
      - framework: pytorch
        text: install a PyTorch that still holds code for compute capability {capability}, adding torchvision and torchaudio if you use them
        code: pip install --force-reinstall torch --index-url https://download.pytorch.org/whl/{torch-variant}
      - text: install an older build that still targets compute capability {capability}; CUDA {last-cuda-for-card} is the last that can
      - text: install an older build that still targets this card, or build from source for it
  - id: build-for-driver
    kind: change-framework-build
    forms:
      - text: keep the driver, and install a build made for CUDA {driver-cuda} or older
      - text: keep the driver, and install a build made for the CUDA version that `nvidia-smi` shows, or an older one
  - id: rebuild-for-card
    kind: rebuild-extension
    forms:
      - framework: pytorch
        text: "if the failing kernel is an extension's, rebuild it with its target set to this card"
        env: {TORCH_CUDA_ARCH_LIST: "{capability}"}
      - framework: llama.cpp
        text: rebuild on this machine for its own card
        code: "cmake -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=native"
      - {text: "if you compiled the failing code, compile it again for this card (`nvcc -arch=sm_XY` for compute capability X.Y)"}
  - id: avoid-new-feature
    kind: fix-code
    text: use float16 or float32 instead of bfloat16 or FP8, and standard attention instead of FlashAttention
    forms:
      - framework: ctranslate2
        text: choose a compute type that the card has
        code: 'WhisperModel(..., compute_type="float32")  # or "int8"'
      - {framework: pytorch, with: [from-vllm], text: "start vLLM with `--dtype half`, and without a quantisation that the card lacks"}
      - framework: pytorch
        text: 'use `torch.float16` instead of bfloat16 or FP8, `attn_implementation="sdpa"` instead of FlashAttention, and no
          `torch.compile`'
      - {}
  - id: newer-card
    kind: select-device
    text: run on a newer card
  - id: install-gpu-build
    kind: change-framework-build
    text: install the package's CUDA build in place of this one
    forms:
      - framework: pytorch
        text: replace it with a CUDA build (cu128 instead for an RTX 50 card), adding torchvision and torchaudio if you use them
        code: pip install --force-reinstall torch --index-url https://download.pytorch.org/whl/cu126
      - {framework: jax, needs: {os: linux}, code: 'pip install --upgrade "jax[cuda12]"'}
      - {framework: jax, needs: {os: windows}, text: "JAX has no CUDA build for native Windows: install it in WSL2"}
      - framework: tensorflow
        needs: {os: windows}
        text: "use WSL2, or TensorFlow 2.10 with CUDA 11.2 and cuDNN 8.1: it is the last with GPU support on native Windows"
      - {framework: tensorflow, needs: {os: linux}, code: 'pip install --upgrade "tensorflow[and-cuda]"'}
      - framework: onnxruntime
        text: keep only the GPU package, since the two overwrite each other
        code: |
          pip uninstall -y onnxruntime onnxruntime-gpu
          pip install onnxruntime-gpu
      - {framework: llama.cpp, text: "build it again with `-DGGML_CUDA=ON` (for the Python package, in `CMAKE_ARGS`)"}
      - {framework: paddle, text: "install `paddlepaddle-gpu` in place of `paddlepaddle`"}
      - {}
  - id: use-gloo
    kind: fix-code
    text: use the gloo backend, or run under Linux or WSL2, where PyTorch has NCCL
    forms:
      - code: torch.distributed.init_process_group("gloo")
  - id: install-libraries
    kind: change-libraries
    forms:
      - {with: [card-newer-than-build], text: "use a newer release of the framework; the CUDA that this one asks for predates the card"}
      - framework: tensorflow
        since: "2.14"
        needs: {os: linux}
        text: let pip install the CUDA libraries that this TensorFlow needs
        code: 'pip install "tensorflow[and-cuda]"'
      - {framework: tensorflow, text: "install the versions that belong together: {tensorflow-pairing}"}
      - {framework: jax, with: os=windows, text: "JAX has no CUDA build for native Windows: install it in WSL2"}
      - {framework: jax, text: let pip install the CUDA libraries that JAX needs, code: 'pip install --upgrade "jax[cuda12]"'}
      - text: "install the CUDA or cuDNN release that provides `{library}`; another major version does not replace it, and renaming one
          breaks things later"
      - {text: install exactly the CUDA and cuDNN releases that this build was made for}
  - id: point-loader
    kind: fix-library-path
    text: if the library is installed, put its folder on the loader's path
    forms:
      - {needs: {os: linux}, code: 'export LD_LIBRARY_PATH="/folder/with/the/library:$LD_LIBRARY_PATH"'}
      - {needs: {os: windows}, with: [shell=powershell], code: '$env:PATH = "C:\folder\with\the\dll;$env:PATH"'}
      - {needs: {os: windows}, code: 'set "PATH=C:\folder\with\the\dll;%PATH%"'}
  - id: find-runtime-copy
    kind: change-libraries
    forms:
      - needs: {os: windows}
        text: find the file that is loaded (the first listed), read its real version under Properties, Details, and remove it if it is a
          renamed copy
        code: where.exe {runtime-file}
      - needs: {os: linux}
        text: see which file the name leads to, and remove the link if it points at another release
        code: find / -name {runtime-file} -exec readlink -f {} + 2>/dev/null
  - id: match-libraries
    kind: change-libraries
    forms:
      - {text: "install cuDNN {wanted-cudnn} or a later one of the same major version, and remove the older copy"}
      - {framework: tensorflow, text: "use versions that belong together: {tensorflow-pairing}"}
      - {framework: pytorch, text: "reinstall PyTorch with its own NVIDIA packages, in a fresh environment if other packages changed them"}
      - {text: "install exactly the CUDA and cuDNN releases that this build was made for, best in a fresh environment"}
  - id: unshadow-libraries
    kind: fix-library-path
    forms:
      - {needs: {os: linux}, text: "stop a system CUDA from hiding the environment's own libraries", code: unset LD_LIBRARY_PATH}
      - {needs: {os: windows}, text: "take other CUDA and cuDNN folders off `PATH`"}
  - id: newer-system-library
    kind: fix-library-path
    text: load the environment's own C++ library first; for a missing `GLIBC_` version, use a newer system or container
    forms:
      - code: 'export LD_LIBRARY_PATH="$CONDA_PREFIX/lib:$LD_LIBRARY_PATH"'
  - id: rebuild-extension
    kind: rebuild-extension
    text: build the extension against the framework that is installed now, putting its package name in place of NAME
    forms:
      - code: pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation --no-binary NAME NAME
  - id: match-extension
    kind: change-framework-build
    text: install the framework and its add-ons in one command, in releases made for each other
  - id: rebuild-engine
    kind: rebuild-extension
    text: build the engine again on this machine, with this TensorRT, and delete cached engines
  - id: install-compiler-tools
    kind: fix-toolchain
    text: install the CUDA compiler of the same release as the build, and make it the one that is found
    forms:
      - needs: {os: linux}
        code: |
          export CUDA_HOME=/usr/local/cuda  # the folder that holds bin/nvcc
          export PATH="$CUDA_HOME/bin:$PATH"
      - needs: {os: windows}
        text: install the CUDA Toolkit of the same release as the build, and set `CUDA_PATH` to its folder
  - id: point-xla-at-toolkit
    kind: fix-toolchain
    text: tell XLA which folder holds `nvvm/libdevice` and `bin/ptxas`
    forms:
      - {framework: tensorflow, env: {XLA_FLAGS: "--xla_gpu_cuda_data_dir=FOLDER"}}
      - {framework: jax, env: {XLA_FLAGS: "--xla_gpu_cuda_data_dir=FOLDER"}}
  - id: install-host-compiler
    kind: fix-toolchain
    text: install a C and C++ compiler, Ninja and Python's headers
    forms:
      - {needs: {os: linux}, code: sudo apt install build-essential ninja-build python3-dev}
      - {needs: {os: windows}, text: "install Visual Studio's C++ build tools, and run from its x64 Native Tools prompt"}
  - id: supported-host-compiler
    kind: fix-toolchain
    text: build with a compiler version that this CUDA accepts (name it in `CC` and `CXX`, or with `nvcc -ccbin`), or with a newer CUDA
  - id: build-for-cpu
    kind: change-framework-build
    text: install a build made without those instructions, or compile on this machine; in a virtual machine, pass the host's CPU type
      through
