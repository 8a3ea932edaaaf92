#pragma once

#include <cstdint>

namespace gridpress {

/// A limit on work, never on time, so that a result is the same on every machine.
/// One unit is about the work of one pass over a 9x9 grid.
class Budget {
public:
    explicit Budget(std::int64_t units) : left_(units) {}

    /// False once the budget has run out.
    bool spend(std::int64_t units) { return (left_ -= units) >= 0; }
    [[nodiscard]] bool exhausted() const { return left_ < 0; }
    [[nodiscard]] std::int64_t left() const { return left_; }

private:
    std::int64_t left_;
};

}  // namespace gridpress
