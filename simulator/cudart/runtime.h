#pragma once

#include "api/driver_api.h"
#include "common/faults.h"

#include <cuda_runtime_api.h>

// Keeps a failure for cudaGetLastError. The two APIs give the same numbers to the failures that can happen here.
cudaError_t remember(int status);

// What a call returns before it starts work: an injected fault, or why the driver cannot start.
cudaError_t enter_runtime(const char *function);

// The same, and makes the chosen device's primary context current, creating it on first use.
cudaError_t enter_primary_context(const char *function);
