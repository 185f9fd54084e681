// NVML: calls that PyTorch looks up and that no simulated card supports.
#include "common/faults.h"

enum {
    NOT_SUPPORTED = 3
}; // NVIDIA's header cannot be included here, as these functions have no parameters.

REFUSES(nvmlDeviceGetGpuFabricInfoV, NOT_SUPPORTED)
REFUSES(nvmlDeviceGetNvLinkRemoteDeviceType, NOT_SUPPORTED)
REFUSES(nvmlDeviceGetNvLinkRemotePciInfo_v2, NOT_SUPPORTED)
