// The runtime: memory.
#include "cudart/runtime.h"

#include <string.h>

cudaError_t cudaMalloc(void **devPtr, size_t size) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    *devPtr = NULL;
    return size == 0 ? cudaSuccess : remember((int)cuMemAlloc((CUdeviceptr *)devPtr, size));
}

cudaError_t cudaFree(void *devPtr) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    return remember((int)cuMemFree((CUdeviceptr)devPtr));
}

cudaError_t cudaMemGetInfo(size_t *available, size_t *total) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    return remember((int)cuMemGetInfo(available, total));
}

cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    return remember((int)cuMemHostAlloc(pHost, size, flags));
}

cudaError_t cudaMallocHost(void **ptr, size_t size) {
    return cudaHostAlloc(ptr, size, cudaHostAllocDefault);
}

cudaError_t cudaFreeHost(void *ptr) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuMemFreeHost(ptr));
}

cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    int device = 0;
    if (cuPointerGetAttribute(&device, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, (CUdeviceptr)ptr) == CUDA_SUCCESS) {
        attributes->type = cudaMemoryTypeDevice;
        attributes->device = device;
        attributes->devicePointer = (void *)ptr;
        attributes->hostPointer = NULL;
    } else {
        attributes->type = cudaMemoryTypeUnregistered;
        attributes->device = cudaInvalidDeviceId;
        attributes->devicePointer = NULL;
        attributes->hostPointer = (void *)ptr;
    }
    return cudaSuccess;
}

cudaError_t cudaMemcpy(void *dst, const void *src, size_t count, enum cudaMemcpyKind kind) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    memmove(dst, src, count);
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, enum cudaMemcpyKind kind, cudaStream_t stream) {
    RETURN_IF_FAILED(remember(injected_fault(__func__)));
    return cudaMemcpy(dst, src, count, kind);
}

cudaError_t cudaMemset(void *devPtr, int value, size_t count) {
    RETURN_IF_FAILED(enter_primary_context(__func__));
    memset(devPtr, value, count);
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream) {
    RETURN_IF_FAILED(remember(injected_fault(__func__)));
    return cudaMemset(devPtr, value, count);
}
