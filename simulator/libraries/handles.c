#include "libraries/handles.h"

#include <cuda_runtime_api.h>

bool create_library_handle(void **handle, uint64_t bytes) {
    // The real libraries carry their own runtime, so their failures are not the caller's last error.
    if (cudaMalloc(handle, bytes > 0 ? bytes : 1) != cudaSuccess) {
        cudaGetLastError();
        return false;
    }
    return true;
}

void destroy_library_handle(void *handle) {
    cudaFree(handle);
}
