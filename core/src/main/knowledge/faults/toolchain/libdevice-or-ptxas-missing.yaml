headline: the just-in-time compiler cannot find libdevice or ptxas
explanation: XLA and Numba compile kernels while the job runs, and need these two parts of the CUDA Toolkit.
match:
  - text: [libdevice not found at, libdevice is required by this HLO module, No PTX compilation provider is available,
      Missing libdevice file, Cannot find ptxas]
  - text: [Failed to launch ptxas, "find a suitable version of ptxas", "invoke ptxas", "get ptxas"]
    pattern: 'Error: |\bF '
    unless: 'Relying on driver'
  - {text: ptxas, pattern: 'Error: .{0,30}No such file or directory: ''[^'']*ptxas\W', unless: 'Relying on driver|\bW\d* '}
  - {text: suitable version of nvlink, pattern: 'Error: |\bF '}
signals:
  - id: ptxas-warning
    kind: alarm
    match:
      - text: ["find libdevice directory", Failed to launch ptxas, "get ptxas version", "invoke ptxas"]
      - text: ["ptxas: not found", "ptxas: command not found"]
rules:
  - {on: probed-no-ptxas}
  - {on: ptxas-warning, without: driver-compiles-ptx, nature: warning}
remedies: [point-xla-at-toolkit, install-compiler-tools]
confirm: the first training step compiles and runs
sources:
  - "_pywrap_tensorflow_internal.so of tensorflow_gpu 1.15.5"
  - "nvvm.py of numba_cuda 0.30.4"
samples:
  - "tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc"
  - "FileNotFoundError: [Errno 2] No such file or directory: 'ptxas'"
near_misses:
  - |
    W tensorflow/stream_executor/gpu/redzone_allocator.cc:314] INTERNAL: Failed to launch ptxas
    Relying on driver to perform ptx compilation.
