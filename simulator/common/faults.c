#include "common/faults.h"

#include "common/config.h"

#include <ctype.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

static const char FAULT_FORM[] = "FUNCTION=STATUS|hang|crash|abort|wrong";

enum {
    ACTION_SIZE = 80
};

const struct status *find_status(int code) {
    for (const struct status *status = STATUSES; status->name; status++) {
        if (status->code == code) {
            return status;
        }
    }
    return NULL;
}

void *new_handle(void) {
    // Real addresses, because callers compare handles with small constants such as the default stream's.
    static char handles[1 << 20];
    static atomic_uint next;
    return &handles[(size_t)16 * next++ % sizeof handles];
}

// `cuMemAlloc` covers `cuMemAlloc_v2`; `cuMemAlloc_v2` covers only itself.
static bool covers(const char *name, size_t length, const char *function) {
    return !strncmp(name, function, length) && (!function[length] || !strncmp(function + length, "_v", 2));
}

static int act(const char *action) {
    if (!strcmp(action, "hang")) {
        for (;;) {
            pause();
        }
    }
    if (!strcmp(action, "crash")) {
        // Leaves neither a core file nor a JVM's crash report behind.
        prctl(PR_SET_DUMPABLE, 0);
        signal(SIGSEGV, SIG_DFL);
        raise(SIGSEGV);
    }
    if (!strcmp(action, "abort")) {
        prctl(PR_SET_DUMPABLE, 0);
        abort();
    }
    for (const struct status *status = STATUSES; status->name; status++) {
        if (!strcmp(action, status->name)) {
            return status->code;
        }
    }
    char *end = NULL;
    int code = (int)strtol(action, &end, 10);
    if (!isdigit((unsigned char)*action) || *end) {
        reject_setting("GPUSIM_FAULTS", action, "a status number or name of that library, hang, crash, abort or wrong");
    }
    return code;
}

static bool find_action(const char *function, char action[ACTION_SIZE]) {
    const char *entry = getenv("GPUSIM_FAULTS");
    while (entry && *entry) {
        const char *end = strchrnul(entry, ';');
        const char *equals = memchr(entry, '=', end - entry);
        if (!equals) {
            reject_setting("GPUSIM_FAULTS", entry, FAULT_FORM);
        }
        if (covers(entry, equals - entry, function)) {
            snprintf(action, ACTION_SIZE, "%.*s", (int)(end - equals - 1), equals + 1);
            return true;
        }
        entry = *end ? end + 1 : end;
    }
    return false;
}

bool is_set_wrong(const char *function) {
    char action[ACTION_SIZE];
    return find_action(function, action) && !strcmp(action, "wrong");
}

bool computes_references(void) {
    return getenv("GPUSIM_REFERENCE") != NULL;
}

int injected_fault(const char *function) {
    if (getenv("GPUSIM_TRACE")) {
        fprintf(stderr, "gpusim: %s\n", function);
    }
    char action[ACTION_SIZE];
    return find_action(function, action) && !is_set_wrong(function) ? act(action) : 0;
}
