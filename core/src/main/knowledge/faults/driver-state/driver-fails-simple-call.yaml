headline:
  - the driver fails at the step {live-step}, before any framework is involved
  - the driver fails a simple call, before any framework is involved
explanation: Only the driver was at work, so neither the job nor its packages are at fault. The driver is in a bad state or damaged, or the
  card is.
rules:
  - {on: probed-driver-crashes}
  - {on: probed-driver-call-fails, confidence: possible}
remedies: [reboot, reinstall-driver, use-healthy-card]
confirm: "`gpuwhy check --live` passes that step"
decide: look for an Xid in `dmesg`, or for nvlddmkm in Windows' event log, and check again after a reboot
sources:
  - "cuda.h of CUDA 12.9, for what the calls do"
