headline:
  - "{step-library} did not finish the step {live-step} in time, and may be stuck"
  - a CUDA library did not finish a small task in time, and may be stuck
explanation: A slow disk, or the driver compiling a library's PTX for a newer card, can take many minutes the first time. Otherwise the
  library is waiting for a card that does not answer.
confidence: possible
rules:
  - {on: probed-step-slow}
remedies: [wait-longer-for-step, reboot]
confirm: "`gpuwhy check --live` passes that step"
decide: run it again with a longer `--timeout`; a process that keeps a processor or the disk busy is slow, and an idle one is stuck
sources:
  - "the CUDA programming guide, on just-in-time compilation"
