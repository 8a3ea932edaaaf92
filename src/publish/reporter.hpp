#pragma once

#include <cstddef>
#include <string>

namespace gridpress {

/// Hears how long work is going. This one says nothing.
class Reporter {
public:
    virtual ~Reporter() = default;
    /// May be called from several threads.
    virtual void progress(const std::string& /*stage*/, std::size_t /*done*/,
                          std::size_t /*total*/) {}
    virtual void note(const std::string& /*message*/) {}
};

}  // namespace gridpress
