#pragma once

#include <cstddef>
#include <stop_token>
#include <string>

#include "core/error.hpp"

namespace gridpress {

/// Something that the user should know, though it does not stop the work.
struct Diagnostic {
    enum class Severity { Note, Warning };

    Severity severity = Severity::Note;
    std::string cause;
    std::string hint;
    SourceLocation place;

    /// As a terminal shows it.
    [[nodiscard]] std::string text() const;
};

/// Hears how long work is going, and can stop it. This one says nothing and never stops it.
class Reporter {
public:
    virtual ~Reporter() = default;
    /// May be called from several threads.
    virtual void progress(const std::string& /*stage*/, std::size_t /*done*/,
                          std::size_t /*total*/) {}
    virtual void report(const Diagnostic& /*diagnostic*/) {}
    /// Once a stop is requested, the work throws `Cancelled`.
    [[nodiscard]] virtual std::stop_token stop_token() const { return {}; }

    void note(const std::string& message, const SourceLocation& place = {});
    void warn(const std::string& cause, const std::string& hint = {},
              const SourceLocation& place = {});
};

}  // namespace gridpress
