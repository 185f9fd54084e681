// Failures on demand, from GPUSIM_FAULTS.
#pragma once

#include <stdbool.h>

struct status {
    int code;
    const char *name;
    const char *text;
};

// Each library lists the statuses that it can name, and ends the list with a null name.
extern const struct status STATUSES[];

// The entry for a code, or NULL.
const struct status *find_status(int code);

// The status that this function is set to return, or 0. Does not return if it is set to hang, crash or abort.
int injected_fault(const char *function);

// Whether this function is set to succeed with a wrong result.
bool is_set_wrong(const char *function);

// Whether the few functions that can should compute their results, so that a comparison with them can be tested.
bool computes_references(void);

#define RETURN_IF_FAILED(call)                                                                                         \
    do {                                                                                                               \
        int failure = (int)(call);                                                                                     \
        if (failure) {                                                                                                 \
            return failure;                                                                                            \
        }                                                                                                              \
    } while (0)

#define RETURN_IF_FAULT() RETURN_IF_FAILED(injected_fault(__func__))

// A function that only succeeds. It ignores its arguments, which the C calling convention allows.
#define NO_OP(name)                                                                                                    \
    int name(void) {                                                                                                   \
        return injected_fault(#name);                                                                                  \
    }

// A function that must exist for a framework to start, and answers that it is not supported.
#define REFUSES(name, status)                                                                                          \
    int name(void) {                                                                                                   \
        RETURN_IF_FAULT();                                                                                             \
        return status;                                                                                                 \
    }

// A function that gives out a handle through its first argument. Nothing looks inside the handle.
#define MAKES_HANDLE(name)                                                                                             \
    int name(void **handle) {                                                                                          \
        RETURN_IF_FAULT();                                                                                             \
        *handle = new_handle();                                                                                        \
        return 0;                                                                                                      \
    }

void *new_handle(void);
