// gpusim-hold CARD MIB: another user's job. Takes the memory, prints "holding", and keeps it until stdin ends.
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

int gpusimTakeMemory(int card_index, size_t bytes);

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: gpusim-hold CARD MIB\n", stderr);
        return EX_USAGE;
    }
    int status = gpusimTakeMemory((int)strtol(argv[1], NULL, 10), strtoull(argv[2], NULL, 10) << 20);
    if (status != 0) {
        fprintf(stderr, "gpusim-hold: the driver answered with status %d\n", status);
        return EX_UNAVAILABLE;
    }
    puts("holding");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return EX_OK;
}
