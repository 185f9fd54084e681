// The runtime: choosing a device, and what it says of one.
#include "common/config.h"
#include "cudart/runtime.h"

#include <stddef.h>
#include <string.h>

cudaError_t enter_runtime(const char *function) {
    RETURN_IF_FAILED(remember(injected_fault(function)));
    // Within a major release any driver will do.
    if (machine()->cuda_version / 1000 < RELEASE / 1000) {
        return remember(cudaErrorInsufficientDriver);
    }
    return remember((int)cuInit(0));
}

static _Thread_local int chosen;

// A context made current through the driver API chooses the device too.
static int current_device(void) {
    CUdevice device = 0;
    return cuCtxGetDevice(&device) == CUDA_SUCCESS ? device : chosen;
}

static cudaError_t activate(int device) {
    static _Atomic(CUcontext) retained[MAX_CARDS];
    CUdevice checked = 0;
    RETURN_IF_FAILED(remember((int)cuDeviceGet(&checked, device)));
    CUcontext context = retained[device];
    if (!context) {
        RETURN_IF_FAILED(remember((int)cuDevicePrimaryCtxRetain(&context, device)));
        retained[device] = context;
    }
    chosen = device;
    return remember((int)cuCtxSetCurrent(context));
}

cudaError_t enter_primary_context(const char *function) {
    RETURN_IF_FAILED(enter_runtime(function));
    return activate(current_device());
}

cudaError_t cudaSetDevice(int device) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return activate(device);
}

cudaError_t cudaGetDevice(int *device) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    *device = current_device();
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int *count) {
    *count = 0;
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuDeviceGetCount(count));
}

cudaError_t cudaDriverGetVersion(int *driverVersion) {
    return remember((int)cuDriverGetVersion(driverVersion));
}

cudaError_t cudaRuntimeGetVersion(int *runtimeVersion) {
    RETURN_IF_FAULT();
    *runtimeVersion = is_set_wrong(__func__) ? RELEASE + 1000 : RELEASE;
    return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuDeviceGetAttribute(value, (CUdevice_attribute)attr, device));
}

cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuDeviceCanAccessPeer(canAccessPeer, device, peerDevice));
}

cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuDeviceGetPCIBusId(pciBusId, len, device));
}

static int attribute(int device, enum cudaDeviceAttr which) {
    int value = 0;
    cuDeviceGetAttribute(&value, (CUdevice_attribute)which, device);
    return value;
}

#if RELEASE < 12000
// CUDA 12's header serves for CUDA 11 too: there the structure ends earlier, and the function has no suffix.
#define PROPERTIES_SIZE offsetof(struct cudaDeviceProp, hostRegisterSupported)
#undef cudaGetDeviceProperties
#else
#define PROPERTIES_SIZE sizeof(struct cudaDeviceProp)
#endif

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    memset(prop, 0, PROPERTIES_SIZE);
    RETURN_IF_FAILED(remember((int)cuDeviceGetName(prop->name, sizeof prop->name, device)));
    cuDeviceGetUuid(&prop->uuid, device);
    cuDeviceTotalMem(&prop->totalGlobalMem, device);
    prop->major = attribute(device, cudaDevAttrComputeCapabilityMajor);
    prop->minor = attribute(device, cudaDevAttrComputeCapabilityMinor);
    prop->pciBusID = attribute(device, cudaDevAttrPciBusId);
    prop->multiProcessorCount = attribute(device, cudaDevAttrMultiProcessorCount);
    prop->warpSize = attribute(device, cudaDevAttrWarpSize);
    prop->l2CacheSize = attribute(device, cudaDevAttrL2CacheSize);
    prop->unifiedAddressing = attribute(device, cudaDevAttrUnifiedAddressing);
    prop->regsPerBlock = attribute(device, cudaDevAttrMaxRegistersPerBlock);
    prop->regsPerMultiprocessor = attribute(device, cudaDevAttrMaxRegistersPerMultiprocessor);
    prop->sharedMemPerBlock = attribute(device, cudaDevAttrMaxSharedMemoryPerBlock);
    prop->sharedMemPerBlockOptin = attribute(device, cudaDevAttrMaxSharedMemoryPerBlockOptin);
    prop->sharedMemPerMultiprocessor = attribute(device, cudaDevAttrMaxSharedMemoryPerMultiprocessor);
    prop->maxThreadsPerBlock = attribute(device, cudaDevAttrMaxThreadsPerBlock);
    prop->maxThreadsPerMultiProcessor = attribute(device, cudaDevAttrMaxThreadsPerMultiProcessor);
    prop->maxBlocksPerMultiProcessor = attribute(device, cudaDevAttrMaxBlocksPerMultiprocessor);
    for (int axis = 0; axis < 3; axis++) {
        prop->maxThreadsDim[axis] = attribute(device, cudaDevAttrMaxBlockDimX + axis);
        prop->maxGridSize[axis] = attribute(device, cudaDevAttrMaxGridDimX + axis);
    }
    return cudaSuccess;
}

#if RELEASE >= 12000
cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **funcPtr, unsigned int cudaVersion,
                                             unsigned long long flags,
                                             enum cudaDriverEntryPointQueryResult *driverStatus) {
    RETURN_IF_FAILED(enter_runtime(__func__));
    return remember((int)cuGetProcAddress_v2(symbol, funcPtr, (int)cudaVersion, flags,
                                             (CUdriverProcAddressQueryResult *)driverStatus));
}
#endif

#if RELEASE / 1000 == 12
cudaError_t cudaGetDriverEntryPoint(const char *symbol, void **funcPtr, unsigned long long flags,
                                    enum cudaDriverEntryPointQueryResult *driverStatus) {
    return cudaGetDriverEntryPointByVersion(symbol, funcPtr, RELEASE, flags, driverStatus);
}
#endif
