// With SIGNAL_AT=N in the environment, the program gets the signal SIGNAL_NUMBER just before the
// Nth call by which it renames, syncs or unlinks a file.
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include <dlfcn.h>
#include <unistd.h>

namespace {

long setting(const char* name) {
    const char* text = std::getenv(name);
    return text == nullptr ? 0 : std::strtol(text, nullptr, 10);
}

long next_call() {
    static std::atomic<long> calls = 0;
    return ++calls;
}

template <typename... Arguments>
int count_and_call(const char* name, Arguments... arguments) {
    if (next_call() == setting("SIGNAL_AT")) {
        kill(getpid(), static_cast<int>(setting("SIGNAL_NUMBER")));
        // A signal that the program handles in another thread needs a moment to arrive.
        const timespec pause{0, 20'000'000};
        nanosleep(&pause, nullptr);
    }
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    return count_and_call("rename", from, to);
}
extern "C" int unlink(const char* name) noexcept {
    return count_and_call("unlink", name);
}
extern "C" int fsync(int file) {
    return count_and_call("fsync", file);
}
extern "C" int fdatasync(int file) {
    return count_and_call("fdatasync", file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
