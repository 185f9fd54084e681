headline: this machine has no NVIDIA card
explanation: No driver or package can change that. Login nodes and the default runtimes of hosted notebooks have none, and a virtual
  machine has one only if it was passed through.
confidence: certain
rules:
  - {on: probed-no-card}
remedies: [use-machine-with-card]
confirm: "`nvidia-smi` lists a card"
sources:
  - "NVIDIA's vendor id and the class of display controllers in the PCI ID database; Documentation/ABI/testing/sysfs-bus-pci of Linux"
