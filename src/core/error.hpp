#pragma once

#include <stdexcept>
#include <string>

namespace gridpress {

/// Where in a user's file something was written. Lines count from 1; 0 means the whole file.
struct SourceLocation {
    std::string file;
    int line = 0;
    /// In a YAML file: the way to the value, such as `sections.0.level`.
    std::string key;

    /// "FILE:LINE", or "FILE" when no line applies.
    [[nodiscard]] std::string text() const;
};

/// The values are the program's exit codes.
enum class Fault { FailedCheck = 1, BadInput = 2 };

/// The one error type: what is wrong, how to mend it, and where.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause, std::string hint = {}, SourceLocation place = {},
                   Fault fault = Fault::BadInput);

    [[nodiscard]] const std::string& hint() const { return hint_; }
    [[nodiscard]] const SourceLocation& place() const { return place_; }
    [[nodiscard]] Fault fault() const { return fault_; }

    /// The message as the user reads it.
    [[nodiscard]] std::string report() const;

private:
    std::string hint_;
    SourceLocation place_;
    Fault fault_;
};

/// Runs `work`, giving `place` to any error that does not yet name a file.
template <typename Work>
auto at_place(const SourceLocation& place, Work&& work) -> decltype(work()) {
    try {
        return work();
    } catch (const Error& error) {
        if (!error.place().file.empty()) {
            throw;
        }
        throw Error(error.what(), error.hint(), place, error.fault());
    }
}

}  // namespace gridpress
