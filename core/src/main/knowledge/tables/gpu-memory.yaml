# The nominal memory in GiB of common cards, for `memory --gpu NAME`. A card that was sold in several sizes is under each.
# Laptop variants differ from their namesakes and are left out. The K80 is two devices of this size.
as_of: "2026-12"
sources:
  - "the memory of each card in packages/tasks/src/hardware-nvidia.ts of huggingface/huggingface.js (August 2026)"
  - "the totals that TensorFlow logged on a K80 and a GTX 1650 in public reports"
gibibytes:
  "3": [GTX 1060]
  "4": [GTX 1050 Ti, GTX 1650]
  "6": [GTX 1060, GTX 1660, RTX 2060, RTX A2000]
  "8": [GTX 1070, GTX 1070 Ti, GTX 1080, RTX 2070, RTX 2070 Super, RTX 2080, RTX 3060, RTX 3060 Ti, RTX 3070, RTX 3070 Ti, RTX 4060,
    RTX 4060 Ti, RTX 5050, RTX 5060, RTX 5060 Ti]
  "10": [RTX 3080]
  "11": [GTX 1080 Ti, RTX 2080 Ti]
  "12": [K80, RTX 2060, RTX 3060, RTX 3080, RTX 3080 Ti, RTX 4070, RTX 4070 Super, RTX 4070 Ti, RTX 5070, RTX A2000]
  "16": [A2, P100, T4, V100, RTX 4060 Ti, RTX 4070 Ti Super, RTX 4080, RTX 4080 Super, RTX 5060 Ti, RTX 5070 Ti, RTX 5080, RTX A4000,
    RTX 2000 Ada]
  "20": [RTX 4000 Ada]
  "24": [A10, A30, L4, P40, Quadro P6000, TITAN RTX, RTX 3090, RTX 3090 Ti, RTX 4090, RTX A5000, RTX 4500 Ada]
  "32": [V100, RTX 5090, RTX 5000 Ada]
  "40": [A100, A800]
  "48": [A40, L20, L40, L40S, RTX A6000, RTX 6000 Ada]
  "80": [A100, A800, H100, H800]
  "96": [H20, RTX PRO 6000]
  "141": [H200]
  "192": [B200]
  "288": [B300]
