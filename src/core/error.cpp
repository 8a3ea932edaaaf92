#include "core/error.hpp"

#include <utility>

namespace gridpress {

std::string SourceLocation::text() const {
    return line > 0 ? file + ":" + std::to_string(line) : file;
}

Error::Error(const std::string& cause, std::string hint, SourceLocation place, Fault fault)
    : std::runtime_error(cause), hint_(std::move(hint)), place_(std::move(place)), fault_(fault) {}

std::string Error::report() const {
    std::string message = place_.file.empty() ? "gridpress" : place_.text();
    message += ": ";
    message += what();
    if (!hint_.empty()) {
        message += "\n  hint: " + hint_;
    }
    return message;
}

}  // namespace gridpress
