#pragma once

#include "api/driver_api.h"
#include "common/config.h"
#include "common/faults.h"

// What a call returns before it starts work: an injected fault, or that the driver is not initialised.
CUresult enter_driver(const char *function);

// The same, for a call that takes a device.
CUresult enter_device(const char *function, CUdevice device);

// The same, for a call that needs a current context.
CUresult enter_context(const char *function);

// The card behind an ordinal that `enter_device` accepted.
const struct card *visible_card(CUdevice device);

int visible_count(void);

// The device of the context that `enter_context` found.
CUdevice current_device(void);

CUcontext context_of(CUdevice device);

// Frees every allocation on the device, as the end of its context does.
void free_allocations(CUdevice device);
