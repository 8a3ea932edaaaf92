#pragma once

#include <cstdint>

#include "core/cancellation.hpp"

namespace gridpress {

/// A limit on work, never on time, so that a result is the same on every machine.
/// One unit is about the work of one pass over a 9x9 grid.
class Budget {
public:
    explicit Budget(std::int64_t units) : left_(units) {}

    /// False once the budget has run out. Now and then it sees whether the work is cancelled.
    bool spend(std::int64_t units) {
        constexpr int kCheckBits = 12;
        const std::int64_t before = left_;
        left_ -= units;
        if ((before >> kCheckBits) != (left_ >> kCheckBits)) {
            throw_if_cancelled();
        }
        return left_ >= 0;
    }
    [[nodiscard]] bool exhausted() const { return left_ < 0; }
    [[nodiscard]] std::int64_t left() const { return left_; }

private:
    std::int64_t left_;
};

}  // namespace gridpress
