// The runtime: its statuses, and each thread's last error.
#include "cudart/runtime.h"

#define STATUS(name, text) {name, #name, text}

const struct status STATUSES[] = {
    STATUS(cudaSuccess, "no error"),
    STATUS(cudaErrorInvalidValue, "invalid argument"),
    STATUS(cudaErrorMemoryAllocation, "out of memory"),
    STATUS(cudaErrorInitializationError, "initialization error"),
    STATUS(cudaErrorStubLibrary, "CUDA driver is a stub library"),
    STATUS(cudaErrorInsufficientDriver, "CUDA driver version is insufficient for CUDA runtime version"),
    STATUS(cudaErrorDevicesUnavailable, "CUDA-capable device(s) is/are busy or unavailable"),
    STATUS(cudaErrorInvalidDeviceFunction, "invalid device function"),
    STATUS(cudaErrorNoDevice, "no CUDA-capable device is detected"),
    STATUS(cudaErrorInvalidDevice, "invalid device ordinal"),
    STATUS(cudaErrorNoKernelImageForDevice, "no kernel image is available for execution on the device"),
    STATUS(cudaErrorECCUncorrectable, "uncorrectable ECC error encountered"),
    STATUS(cudaErrorIllegalAddress, "an illegal memory access was encountered"),
    STATUS(cudaErrorLaunchTimeout, "the launch timed out and was terminated"),
    STATUS(cudaErrorAssert, "device-side assert triggered"),
    STATUS(cudaErrorLaunchFailure, "unspecified launch failure"),
    STATUS(cudaErrorNotSupported, "operation not supported"),
    STATUS(cudaErrorSystemDriverMismatch, "system has unsupported display driver / cuda driver combination"),
    STATUS(cudaErrorUnknown, "unknown error"),
    {0, NULL, NULL},
};

static const char UNRECOGNIZED[] = "unrecognized error code";

static _Thread_local cudaError_t last_error;

cudaError_t remember(int status) {
    if (status != cudaSuccess) {
        last_error = (cudaError_t)status;
    }
    return (cudaError_t)status;
}

cudaError_t cudaPeekAtLastError(void) {
    return last_error;
}

cudaError_t cudaGetLastError(void) {
    cudaError_t error = last_error;
    last_error = cudaSuccess;
    return error;
}

const char *cudaGetErrorName(cudaError_t error) {
    const struct status *status = find_status((int)error);
    return status ? status->name : UNRECOGNIZED;
}

const char *cudaGetErrorString(cudaError_t error) {
    const struct status *status = find_status((int)error);
    return status ? status->text : UNRECOGNIZED;
}
