headline:
  - the driver is running, but its library `{library}` is not installed
  - the driver is running, but its CUDA library is not installed
explanation: Programs reach the driver through this one file. Distributions package it apart from the kernel module and `nvidia-smi`, and
  a container gets it only if it asks for the compute capability.
confidence: certain
rules:
  - {on: probed-no-driver-library}
remedies: [install-driver-libraries]
confirm: "`gpuwhy check` no longer reports it"
sources:
  - "the files of Debian's libcuda1 and Ubuntu's libnvidia-compute packages; the driver capabilities of nvidia-container-toolkit"
