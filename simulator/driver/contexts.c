// The driver: contexts. A process has one on each card, whether it asks for the primary one or creates its own.
#include "common/ledger.h"
#include "driver/driver.h"

#include <pthread.h>

enum {
    MAX_DEPTH = 32
};

struct CUctx_st {
    int users;
    unsigned int flags;
};

static struct CUctx_st contexts[MAX_CARDS];
static pthread_mutex_t changing = PTHREAD_MUTEX_INITIALIZER;

static _Thread_local CUcontext stack[MAX_DEPTH];
static _Thread_local int depth;

static CUcontext current(void) {
    return depth > 0 ? stack[depth - 1] : NULL;
}

CUcontext context_of(CUdevice device) {
    return &contexts[device];
}

CUdevice current_device(void) {
    return (CUdevice)(current() - contexts);
}

CUresult enter_context(const char *function) {
    RETURN_IF_FAILED(enter_driver(function));
    return current() && current()->users > 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

static CUresult open_card(const struct card *card) {
    if (!ledger_attach(card)) {
        return CUDA_ERROR_DEVICE_UNAVAILABLE;
    }
    if (!ledger_take(card, configured_bytes("GPUSIM_CONTEXT_MIB", 0))) {
        ledger_detach(card);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    return CUDA_SUCCESS;
}

static CUresult retain(CUcontext *context, CUdevice device) {
    pthread_mutex_lock(&changing);
    CUresult result = contexts[device].users > 0 ? CUDA_SUCCESS : open_card(visible_card(device));
    if (result == CUDA_SUCCESS) {
        contexts[device].users++;
        *context = &contexts[device];
    }
    pthread_mutex_unlock(&changing);
    return result;
}

static CUresult release(CUdevice device) {
    pthread_mutex_lock(&changing);
    bool exists = contexts[device].users > 0;
    if (exists && --contexts[device].users == 0) {
        free_allocations(device);
        ledger_detach(visible_card(device));
    }
    pthread_mutex_unlock(&changing);
    return exists ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

static CUresult push(CUcontext context) {
    if (!context || depth == MAX_DEPTH) {
        return CUDA_ERROR_INVALID_CONTEXT;
    }
    stack[depth++] = context;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev) {
    RETURN_IF_FAILED(enter_device(__func__, dev));
    return retain(pctx, dev);
}

CUresult cuDevicePrimaryCtxRelease_v2(CUdevice dev) {
    RETURN_IF_FAILED(enter_device(__func__, dev));
    return release(dev);
}

CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice dev, unsigned int flags) {
    RETURN_IF_FAILED(enter_device(__func__, dev));
    contexts[dev].flags = flags;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxGetState(CUdevice dev, unsigned int *flags, int *active) {
    RETURN_IF_FAILED(enter_device(__func__, dev));
    *flags = contexts[dev].flags;
    *active = contexts[dev].users > 0;
    return CUDA_SUCCESS;
}

CUresult cuCtxCreate_v2(CUcontext *pctx, unsigned int flags, CUdevice dev) {
    RETURN_IF_FAILED(enter_device(__func__, dev));
    RETURN_IF_FAILED(retain(pctx, dev));
    return push(*pctx);
}

CUresult cuCtxDestroy_v2(CUcontext ctx) {
    RETURN_IF_FAILED(enter_driver(__func__));
    if (!ctx) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    if (ctx == current()) {
        depth--;
    }
    return release((CUdevice)(ctx - contexts));
}

CUresult cuCtxPushCurrent_v2(CUcontext ctx) {
    RETURN_IF_FAILED(enter_driver(__func__));
    return push(ctx);
}

CUresult cuCtxPopCurrent_v2(CUcontext *pctx) {
    RETURN_IF_FAILED(enter_context(__func__));
    if (pctx) {
        *pctx = current();
    }
    depth--;
    return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext ctx) {
    RETURN_IF_FAILED(enter_driver(__func__));
    if (depth > 0) {
        depth--;
    }
    return ctx ? push(ctx) : CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *pctx) {
    RETURN_IF_FAILED(enter_driver(__func__));
    *pctx = current();
    return CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device) {
    RETURN_IF_FAILED(enter_context(__func__));
    *device = current_device();
    return CUDA_SUCCESS;
}
