headline:
  - "{step-library} cannot start in the {step-free} that is free before any job runs"
  - too little GPU memory is free to start a CUDA library, before any job runs
explanation: cuBLAS and cuDNN each need up to several hundred MiB. No framework had taken a pool, so the rest of the card is held by other
  programs or the desktop, or the card is very small.
rules:
  - {on: probed-no-room-for-library}
remedies: [free-gpu, use-free-card]
confirm: "`gpuwhy check --live` passes that step"
sources:
  - "TensorFlow's reserve for these libraries, in tensorflow/tensorflow pull 44810"
