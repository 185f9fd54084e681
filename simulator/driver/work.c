// The driver: work on a stream. Copies, fills and callbacks happen at once; kernels do nothing.
#include "driver/driver.h"

#include <string.h>

static CUresult copy(const char *function, void *to, const void *from, size_t bytes) {
    RETURN_IF_FAILED(enter_driver(function));
    memmove(to, from, bytes);
    if (bytes > 0 && is_set_wrong(function)) {
        ((unsigned char *)to)[bytes / 2] ^= 1;
    }
    return CUDA_SUCCESS;
}

static CUresult fill_bytes(const char *function, CUdeviceptr to, unsigned char value, size_t count) {
    RETURN_IF_FAILED(enter_driver(function));
    memset((void *)to, value, count);
    return CUDA_SUCCESS;
}

static CUresult fill_words(const char *function, CUdeviceptr to, unsigned int value, size_t count) {
    RETURN_IF_FAILED(enter_driver(function));
    for (size_t i = 0; i < count; i++) {
        ((unsigned int *)to)[i] = value;
    }
    return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount) {
    return copy(__func__, (void *)dstDevice, srcHost, ByteCount);
}

CUresult cuMemcpyDtoH_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount) {
    return copy(__func__, dstHost, (void *)srcDevice, ByteCount);
}

CUresult cuMemcpyDtoD_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount) {
    return copy(__func__, (void *)dstDevice, (void *)srcDevice, ByteCount);
}

CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount, CUstream hStream) {
    return copy(__func__, (void *)dstDevice, srcHost, ByteCount);
}

CUresult cuMemcpyDtoHAsync_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) {
    return copy(__func__, dstHost, (void *)srcDevice, ByteCount);
}

CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) {
    return copy(__func__, (void *)dstDevice, (void *)srcDevice, ByteCount);
}

CUresult cuMemsetD8_v2(CUdeviceptr dstDevice, unsigned char uc, size_t N) {
    return fill_bytes(__func__, dstDevice, uc, N);
}

CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream) {
    return fill_bytes(__func__, dstDevice, uc, N);
}

CUresult cuMemsetD32_v2(CUdeviceptr dstDevice, unsigned int ui, size_t N) {
    return fill_words(__func__, dstDevice, ui, N);
}

CUresult cuMemsetD32Async(CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream hStream) {
    return fill_words(__func__, dstDevice, ui, N);
}

CUresult cuLaunchHostFunc(CUstream hStream, void (*fn)(void *), void *userData) {
    RETURN_IF_FAILED(enter_driver(__func__));
    fn(userData);
    return CUDA_SUCCESS;
}

CUresult cuStreamAddCallback(CUstream hStream, void (*callback)(CUstream, CUresult, void *), void *userData,
                             unsigned int flags) {
    RETURN_IF_FAILED(enter_driver(__func__));
    callback(hStream, CUDA_SUCCESS, userData);
    return CUDA_SUCCESS;
}

CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd) {
    RETURN_IF_FAILED(enter_driver(__func__));
    *pMilliseconds = 1;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority) {
    RETURN_IF_FAILED(enter_driver(__func__));
    if (leastPriority) {
        *leastPriority = 0;
    }
    if (greatestPriority) {
        *greatestPriority = -1;
    }
    return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, CUfunction func, int blockSize,
                                                     size_t dynamicSMemSize) {
    RETURN_IF_FAILED(enter_driver(__func__));
    *numBlocks = 1;
    return CUDA_SUCCESS;
}
