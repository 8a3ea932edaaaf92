#include <malloc.h>

#include "cli/command.hpp"

int main(int argc, char** argv) {
    // A deep search takes and frees megabytes again and again. Without spare room, each time would
    // cost a round of page faults.
    constexpr int kSpareHeapBytes = 8 << 20;
    mallopt(M_TOP_PAD, kSpareHeapBytes);
    return gridpress::run_from_shell(gridpress::gridpress_command(), {argv + 1, argv + argc});
}
