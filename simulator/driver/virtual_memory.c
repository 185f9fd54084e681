// The driver: addresses reserved apart from the memory behind them, as PyTorch's expandable segments use them.
// A reservation can be written at once, so mapping does nothing; only the memory that is created counts.
#include "common/ledger.h"
#include "driver/driver.h"

#include <sys/mman.h>

#define GRANULE (2 * MIB)

CUresult cuMemGetAllocationGranularity(size_t *granularity, const CUmemAllocationProp *prop,
                                       CUmemAllocationGranularity_flags option) {
    RETURN_IF_FAILED(enter_driver(__func__));
    *granularity = GRANULE;
    return CUDA_SUCCESS;
}

CUresult cuMemAddressReserve(CUdeviceptr *ptr, size_t size, size_t alignment, CUdeviceptr addr,
                             unsigned long long flags) {
    RETURN_IF_FAILED(enter_driver(__func__));
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    *ptr = (CUdeviceptr)start;
    return start == MAP_FAILED ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_SUCCESS;
}

CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size) {
    RETURN_IF_FAILED(enter_driver(__func__));
    return munmap((void *)ptr, size) == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

// The handle is the size, with the device in the bits that whole granules leave free.
CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const CUmemAllocationProp *prop,
                     unsigned long long flags) {
    CUdevice device = prop->location.id;
    RETURN_IF_FAILED(enter_device(__func__, device));
    if (size == 0 || size % GRANULE != 0) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    if (!ledger_attach(visible_card(device))) {
        return CUDA_ERROR_DEVICE_UNAVAILABLE;
    }
    *handle = size + device;
    return ledger_take(visible_card(device), size) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuMemRelease(CUmemGenericAllocationHandle handle) {
    CUdevice device = (CUdevice)(handle % GRANULE);
    RETURN_IF_FAILED(enter_device(__func__, device));
    ledger_give_back(visible_card(device), handle - device);
    return CUDA_SUCCESS;
}
