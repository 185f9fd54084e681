// NVML: the cards. As in the real library, CUDA_VISIBLE_DEVICES hides none of them.
#include "common/ledger.h"
#include "nvml/session.h"

#include <stdlib.h>
#include <string.h>

nvmlReturn_t nvmlDeviceGetCount_v2(unsigned int *deviceCount) {
    RETURN_IF_FAILED(enter_nvml(__func__));
    *deviceCount = machine()->card_count;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetCount(unsigned int *deviceCount) {
    return nvmlDeviceGetCount_v2(deviceCount);
}

nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned int index, nvmlDevice_t *device) {
    RETURN_IF_FAILED(enter_nvml(__func__));
    if (index >= (unsigned int)machine()->card_count) {
        return NVML_ERROR_INVALID_ARGUMENT;
    }
    *device = (nvmlDevice_t)&machine()->cards[index];
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned int index, nvmlDevice_t *device) {
    return nvmlDeviceGetHandleByIndex_v2(index, device);
}

nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char *pciBusId, nvmlDevice_t *device) {
    RETURN_IF_FAILED(enter_nvml(__func__));
    const char *bus = strchr(pciBusId, ':');
    if (!bus) {
        return NVML_ERROR_INVALID_ARGUMENT;
    }
    return nvmlDeviceGetHandleByIndex_v2(strtoul(bus + 1, NULL, 16) - FIRST_PCI_BUS, device);
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned int length) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    return copy_text(card_of(device)->name, name, length);
}

nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned int length) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    return copy_text(card_of(device)->uuid_text, uuid, length);
}

nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    uint64_t total = card_of(device)->total_bytes;
    uint64_t available = ledger_free_bytes(card_of(device));
    *memory = (nvmlMemory_t){.total = total, .free = available, .used = total - available};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, nvmlMemory_v2_t *memory) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    if (memory->version != nvmlMemory_v2) {
        return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
    }
    uint64_t total = card_of(device)->total_bytes;
    uint64_t available = ledger_free_bytes(card_of(device));
    *memory = (nvmlMemory_v2_t){.version = nvmlMemory_v2, .total = total, .free = available, .used = total - available};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *major, int *minor) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    *major = card_of(device)->major;
    *minor = card_of(device)->minor;
    return NVML_SUCCESS;
}

_Static_assert((int)MODE_PROHIBITED == (int)NVML_COMPUTEMODE_PROHIBITED, "numbered as in NVML");
_Static_assert((int)MODE_EXCLUSIVE == (int)NVML_COMPUTEMODE_EXCLUSIVE_PROCESS, "numbered as in NVML");

nvmlReturn_t nvmlDeviceGetComputeMode(nvmlDevice_t device, nvmlComputeMode_t *mode) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    *mode = (nvmlComputeMode_t)card_of(device)->mode;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetMigMode(nvmlDevice_t device, unsigned int *currentMode, unsigned int *pendingMode) {
    RETURN_IF_FAILED(enter_device(__func__, device));
    const struct card *card = card_of(device);
    // Of the data-centre cards, those of capability 8.0, 9.0 and 10.0 can be split.
    if (!card->mig && (card->major < 8 || card->major > 10 || card->minor != 0)) {
        return NVML_ERROR_NOT_SUPPORTED;
    }
    *currentMode = *pendingMode = card->mig ? NVML_DEVICE_MIG_ENABLE : NVML_DEVICE_MIG_DISABLE;
    return NVML_SUCCESS;
}
