// NVML: the processes on a card.
#include "common/ledger.h"
#include "nvml/session.h"

#include <stdio.h>

enum kind {
    COMPUTE,
    GRAPHICS
};

static const unsigned int NO_MIG_INSTANCE = 0xFFFFFFFF;

// Like the real calls, stores the number needed even when the caller's array is too short.
static nvmlReturn_t list(const char *function, nvmlDevice_t device, enum kind kind, unsigned int *count,
                         nvmlProcessInfo_v2_t *infos) {
    RETURN_IF_FAILED(enter_device(function, device));
    struct holder holders[MAX_PROCESSES];
    int holder_count = ledger_holders(card_of(device), holders);
    unsigned int room = infos ? *count : 0;
    unsigned int found = 0;
    for (int i = 0; i < holder_count; i++) {
        if (holders[i].graphics == (kind == GRAPHICS) && found++ < room) {
            infos[found - 1] = (nvmlProcessInfo_v2_t){.pid = holders[i].pid,
                                                      .usedGpuMemory = holders[i].bytes,
                                                      .gpuInstanceId = NO_MIG_INSTANCE,
                                                      .computeInstanceId = NO_MIG_INSTANCE};
        }
    }
    *count = found;
    return found <= room ? NVML_SUCCESS : NVML_ERROR_INSUFFICIENT_SIZE;
}

static nvmlReturn_t list_v1(const char *function, nvmlDevice_t device, enum kind kind, unsigned int *count,
                            nvmlProcessInfo_v1_t *infos) {
    nvmlProcessInfo_v2_t longer[MAX_PROCESSES];
    RETURN_IF_FAILED(list(function, device, kind, count, infos ? longer : NULL));
    for (unsigned int i = 0; infos && i < *count; i++) {
        infos[i] = (nvmlProcessInfo_v1_t){.pid = longer[i].pid, .usedGpuMemory = longer[i].usedGpuMemory};
    }
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetComputeRunningProcesses(nvmlDevice_t device, unsigned int *infoCount,
                                                  nvmlProcessInfo_v1_t *infos) {
    return list_v1(__func__, device, COMPUTE, infoCount, infos);
}

nvmlReturn_t nvmlDeviceGetComputeRunningProcesses_v2(nvmlDevice_t device, unsigned int *infoCount,
                                                     nvmlProcessInfo_v2_t *infos) {
    return list(__func__, device, COMPUTE, infoCount, infos);
}

nvmlReturn_t nvmlDeviceGetComputeRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
                                                     nvmlProcessInfo_t *infos) {
    return list(__func__, device, COMPUTE, infoCount, infos);
}

nvmlReturn_t nvmlDeviceGetGraphicsRunningProcesses(nvmlDevice_t device, unsigned int *infoCount,
                                                   nvmlProcessInfo_v1_t *infos) {
    return list_v1(__func__, device, GRAPHICS, infoCount, infos);
}

nvmlReturn_t nvmlDeviceGetGraphicsRunningProcesses_v2(nvmlDevice_t device, unsigned int *infoCount,
                                                      nvmlProcessInfo_v2_t *infos) {
    return list(__func__, device, GRAPHICS, infoCount, infos);
}

nvmlReturn_t nvmlDeviceGetGraphicsRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
                                                      nvmlProcessInfo_t *infos) {
    return list(__func__, device, GRAPHICS, infoCount, infos);
}

// The name is the first word of the command line, cut to fit.
nvmlReturn_t nvmlSystemGetProcessName(unsigned int pid, char *name, unsigned int length) {
    RETURN_IF_FAILED(enter_nvml(__func__));
    if (!name || length == 0) {
        return NVML_ERROR_INVALID_ARGUMENT;
    }
    char path[32];
    snprintf(path, sizeof path, "/proc/%u/cmdline", pid);
    FILE *command_line = fopen(path, "re");
    if (!command_line) {
        return NVML_ERROR_NOT_FOUND;
    }
    name[fread(name, 1, length - 1, command_line)] = '\0';
    fclose(command_line);
    return NVML_SUCCESS;
}
