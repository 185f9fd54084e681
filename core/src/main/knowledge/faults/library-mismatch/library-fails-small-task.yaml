headline:
  - "{step-library} fails at the step {live-step}, although the driver works"
  - a CUDA library fails at a small task, although the driver works
explanation: No job was running and no pool had been taken. That leaves a library that is damaged, or that does not suit the other
  libraries, the driver or the card.
confidence: possible
rules:
  - {on: [probed-library-fails, probed-framework-fails]}
remedies: [fresh-environment, unshadow-libraries, update-driver]
confirm: "`gpuwhy check --live` passes that step"
decide: run `gpuwhy check --live` on a new environment; if it passes there, it is this one's libraries
sources:
  - "NVIDIA's headers for the statuses of cuBLAS and cuDNN"
