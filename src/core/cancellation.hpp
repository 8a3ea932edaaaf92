#pragma once

#include <exception>
#include <stop_token>

namespace gridpress {

/// Thrown out of work that its caller no longer wants. It is no fault, so it is not an `Error`.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the work was cancelled"; }
};

/// While this lives, `throw_if_cancelled` on this thread obeys a token. Long loops deep in the
/// solvers can so be stopped without every function between taking the token as an argument.
class CancellationScope {
public:
    explicit CancellationScope(std::stop_token token);
    ~CancellationScope();
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;

    /// The token of this thread's innermost scope, for handing on to another thread.
    static std::stop_token current();

private:
    std::stop_token outer_;
};

void throw_if_cancelled();

}  // namespace gridpress
