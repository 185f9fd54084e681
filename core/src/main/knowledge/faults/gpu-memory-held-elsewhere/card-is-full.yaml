headline:
  - GPU {card-index} is full, held by {holders}
  - GPU {card-index} is full
  - the card is full
explanation: A new job would fail at its first allocation. A notebook kernel or a stopped job keeps its memory until it exits.
confidence: certain
rules:
  - {on: probed-card-full}
remedies: [use-the-free-card, stop-holder]
confirm: "`nvidia-smi` shows the card nearly empty before the job starts"
sources:
  - "nvmlDeviceGetMemoryInfo and nvmlDeviceGetComputeRunningProcesses in NVIDIA's nvml.h"
