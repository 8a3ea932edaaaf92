#include "core/interrupt.hpp"

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>
#include <vector>

namespace gridpress {
namespace {

/// Signals come to the whole process, so this state is the whole process's too.
struct InterruptState {
    std::mutex guard;
    std::condition_variable changed;
    std::vector<const RemovedOnInterrupt*> paths;
    int threads_holding = 0;
    bool is_stopping = false;
};

InterruptState& interrupt_state() {
    // It is never destroyed, because a signal may come while the program ends.
    static auto* const state = new InterruptState;
    return *state;
}

int& hold_depth() {
    thread_local int depth = 0;
    return depth;
}

void await_signal(sigset_t signals) {
    int number = 0;
    sigwait(&signals, &number);
    InterruptState& state = interrupt_state();
    std::unique_lock lock(state.guard);
    state.is_stopping = true;
    state.changed.wait(lock, [&] { return state.threads_holding == 0; });
    // The newest go first, so that a folder is empty by its turn.
    for (auto path = state.paths.rbegin(); path != state.paths.rend(); ++path) {
        (*path)->remove();
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    static_cast<void>(std::raise(number));
}

}  // namespace

void clean_up_on_interrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        // A program started under nohup, or in the background, must go on ignoring its signal.
        if (action.sa_handler != SIG_IGN) {
            sigaddset(&signals, number);
        }
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread(await_signal, signals).detach();
}

RemovedOnInterrupt::RemovedOnInterrupt(std::filesystem::path path, When when)
    : path_(std::move(path)), when_(when) {
    const std::scoped_lock lock(interrupt_state().guard);
    interrupt_state().paths.push_back(this);
}

RemovedOnInterrupt::~RemovedOnInterrupt() {
    const std::scoped_lock lock(interrupt_state().guard);
    std::erase(interrupt_state().paths, this);
}

void RemovedOnInterrupt::remove() const {
    std::error_code ignored;
    if (when_ == When::Always) {
        std::filesystem::remove_all(path_, ignored);
    } else if (std::filesystem::is_empty(path_, ignored)) {
        std::filesystem::remove(path_, ignored);
    }
}

Uninterrupted::Uninterrupted() {
    if (hold_depth()++ > 0) {
        return;
    }
    InterruptState& state = interrupt_state();
    std::unique_lock lock(state.guard);
    state.changed.wait(lock, [&] { return !state.is_stopping; });
    ++state.threads_holding;
}

Uninterrupted::~Uninterrupted() {
    if (--hold_depth() > 0) {
        return;
    }
    InterruptState& state = interrupt_state();
    const std::scoped_lock lock(state.guard);
    --state.threads_holding;
    state.changed.notify_all();
}

}  // namespace gridpress
