#pragma once

#include "api/nvml_api.h"
#include "common/config.h"
#include "common/faults.h"

#include <stddef.h>

// What a call returns before it starts work: an injected fault, or that NVML is not initialised.
nvmlReturn_t enter_nvml(const char *function);

// The same, for a call that takes a device.
nvmlReturn_t enter_device(const char *function, nvmlDevice_t device);

static inline const struct card *card_of(nvmlDevice_t device) {
    return (const struct card *)device;
}

nvmlReturn_t copy_text(const char *text, char *buffer, unsigned int length);
