#include "publish/reporter.hpp"

namespace gridpress {

std::string Diagnostic::text() const {
    std::string message = place.file.empty() ? "" : place.text() + ": ";
    message += (severity == Severity::Warning ? "warning: " : "") + cause;
    return hint.empty() ? message : message + "\n  hint: " + hint;
}

void Reporter::note(const std::string& message, const SourceLocation& place) {
    report({Diagnostic::Severity::Note, message, {}, place});
}

void Reporter::warn(const std::string& cause, const std::string& hint,
                    const SourceLocation& place) {
    report({Diagnostic::Severity::Warning, cause, hint, place});
}

}  // namespace gridpress
