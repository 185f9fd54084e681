headline:
  - the driver does not come back from the step {live-step}
  - the driver does not come back from a simple call
explanation: The call should take seconds at most, and no framework was involved. A job on this card would hang in the same place, with no
  message.
rules:
  - {on: probed-driver-hangs}
remedies: [reboot, use-healthy-card, service-card]
confirm: "`gpuwhy check --live` passes that step"
sources:
  - "cuda.h of CUDA 12.9, for what the calls do"
