#pragma once

#include <filesystem>

/// What happens to unfinished files when the user presses Ctrl+C, or the system stops us.
namespace gridpress {

/// From now on, a signal to stop first removes the paths below. Call it once, before any thread
/// is started.
void clean_up_on_interrupt();

/// While this lives, an interrupt removes a file or a folder.
class RemovedOnInterrupt {
public:
    enum class When { Always, Empty };

    explicit RemovedOnInterrupt(std::filesystem::path path, When when = When::Always);
    ~RemovedOnInterrupt();
    RemovedOnInterrupt(const RemovedOnInterrupt&) = delete;
    RemovedOnInterrupt& operator=(const RemovedOnInterrupt&) = delete;

    void remove() const;

private:
    std::filesystem::path path_;
    When when_;
};

/// While this lives, an interrupt waits. It may be nested, and held by several threads.
class Uninterrupted {
public:
    Uninterrupted();
    ~Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
};

}  // namespace gridpress
