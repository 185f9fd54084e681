headline: most of the card was already in use when the run started
explanation: The framework found little free memory at start, so another process holds the rest. A notebook kernel or a stopped job keeps
  its memory until it exits.
details:
  - About {taken-at-start} of the card's {total} was held by other processes.
  - The pool got only {pool}.
  - A notebook kernel or a stopped job keeps its memory until it exits.
rules:
  - on: [cublas-handle-failed, cudnn-handle-failed, solver-handle-failed, tf-out-of-memory, cudaErrorMemoryAllocation, dnn-unusable,
      blas-unusable, CUBLAS_STATUS_ALLOC_FAILED]
    with: card-taken-at-start
  - {on: pool-shrinks, with: card-taken-at-start, nature: warning}
remedies: [free-gpu, use-free-card, grow-pool]
confirm: "`nvidia-smi` shows the card nearly empty before the job starts"
sources:
  - "libtensorflow_framework.so.1 of tensorflow_gpu 1.15.5"
  - "NVIDIA's headers for the statuses of CUDA"
samples:
  - |
    totalMemory: 10.92GiB freeMemory: 402.31MiB
    2019-01-09 11:02:45.118: E tensorflow/stream_executor/cuda/cuda_dnn.cc:373] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
  - |
    I tensorflow/core/common_runtime/gpu/gpu_device.cc:1613] Created device /job:localhost/replica:0/task:0/device:GPU:0 with 212 MB memory:  -> device: 0, name: Tesla T4, pci bus id: 0000:00:1e.0, compute capability: 7.5
    ResourceExhaustedError: OOM when allocating tensor with shape[4096,4096] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
near_misses:
  - |
    totalMemory: 8.00GiB freeMemory: 6.58GiB
    2019-01-09 11:02:45.118: E tensorflow/stream_executor/cuda/cuda_dnn.cc:373] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
