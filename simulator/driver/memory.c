// The driver: memory. Device memory is host memory that the ledger counts; pages that nobody touches cost nothing.
#include "common/ledger.h"
#include "driver/driver.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>

struct allocation {
    CUdeviceptr start;
    size_t bytes;
    CUdevice device;
    struct allocation *next;
};

static struct allocation *allocations;
static pthread_mutex_t changing = PTHREAD_MUTEX_INITIALIZER;

// The link to the allocation that holds this address, or to the end of the list.
static struct allocation **link_to(CUdeviceptr address) {
    struct allocation **link = &allocations;
    while (*link && address - (*link)->start >= (*link)->bytes) {
        link = &(*link)->next;
    }
    return link;
}

static bool find(CUdeviceptr address, struct allocation *found) {
    pthread_mutex_lock(&changing);
    const struct allocation *allocation = *link_to(address);
    if (allocation) {
        *found = *allocation;
    }
    pthread_mutex_unlock(&changing);
    return allocation != NULL;
}

static void unlink_and_free(struct allocation **link) {
    struct allocation *allocation = *link;
    *link = allocation->next;
    munmap((void *)allocation->start, allocation->bytes);
    ledger_give_back(visible_card(allocation->device), allocation->bytes);
    free(allocation);
}

void free_allocations(CUdevice device) {
    pthread_mutex_lock(&changing);
    for (struct allocation **link = &allocations; *link;) {
        if ((*link)->device == device) {
            unlink_and_free(link);
        } else {
            link = &(*link)->next;
        }
    }
    pthread_mutex_unlock(&changing);
}

CUresult cuMemAlloc_v2(CUdeviceptr *dptr, size_t bytesize) {
    RETURN_IF_FAILED(enter_context(__func__));
    const struct card *card = visible_card(current_device());
    if (bytesize == 0) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    if (!ledger_take(card, bytesize)) {
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    struct allocation *allocation = malloc(sizeof *allocation);
    void *start = mmap(NULL, bytesize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (!allocation || start == MAP_FAILED) {
        abort(); // The host's shortage must not pass for the card's.
    }
    *dptr = (CUdeviceptr)start;
    pthread_mutex_lock(&changing);
    *allocation = (struct allocation){*dptr, bytesize, current_device(), allocations};
    allocations = allocation;
    pthread_mutex_unlock(&changing);
    return CUDA_SUCCESS;
}

CUresult cuMemFree_v2(CUdeviceptr dptr) {
    RETURN_IF_FAILED(enter_driver(__func__));
    pthread_mutex_lock(&changing);
    struct allocation **link = link_to(dptr);
    bool known = *link && (*link)->start == dptr;
    if (known) {
        unlink_and_free(link);
    }
    pthread_mutex_unlock(&changing);
    return known || !dptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemGetInfo_v2(size_t *available, size_t *total) {
    RETURN_IF_FAILED(enter_context(__func__));
    *available = ledger_free_bytes(visible_card(current_device()));
    *total = visible_card(current_device())->total_bytes;
    return CUDA_SUCCESS;
}

CUresult cuMemGetAddressRange_v2(CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr) {
    RETURN_IF_FAILED(enter_driver(__func__));
    struct allocation allocation;
    if (!find(dptr, &allocation)) {
        return CUDA_ERROR_NOT_FOUND;
    }
    if (pbase) {
        *pbase = allocation.start;
    }
    if (psize) {
        *psize = allocation.bytes;
    }
    return CUDA_SUCCESS;
}

CUresult cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr) {
    RETURN_IF_FAILED(enter_driver(__func__));
    struct allocation allocation;
    if (!find(ptr, &allocation)) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
        *(CUcontext *)data = context_of(allocation.device);
        return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        *(unsigned int *)data = CU_MEMORYTYPE_DEVICE;
        return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        *(int *)data = allocation.device;
        return CUDA_SUCCESS;
    default:
        return CUDA_ERROR_NOT_SUPPORTED;
    }
}

CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned int Flags) {
    RETURN_IF_FAILED(enter_driver(__func__));
    return posix_memalign(pp, 4096, bytesize) == 0 ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuMemFreeHost(void *p) {
    RETURN_IF_FAILED(enter_driver(__func__));
    free(p);
    return CUDA_SUCCESS;
}

// Not NVIDIA's. It stands for a library that reaches the card by another road, as OpenCV does through OpenCL, and so
// also works in a forked child. The memory is held until the process ends.
CUresult gpusimTakeMemory(int card_index, size_t bytes) {
    if (card_index < 0 || card_index >= machine()->card_count) {
        return CUDA_ERROR_INVALID_DEVICE;
    }
    const struct card *card = &machine()->cards[card_index];
    if (!ledger_attach(card)) {
        return CUDA_ERROR_DEVICE_UNAVAILABLE;
    }
    return ledger_take(card, bytes) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}
