#pragma once

#include <memory>

namespace gridpress {

template <auto release>
struct Releaser {
    template <typename Handle>
    void operator()(Handle* handle) const {
        static_cast<void>(release(handle));
    }
};

/// A C library's handle, with the function that frees it.
template <typename Handle, auto release>
using Owned = std::unique_ptr<Handle, Releaser<release>>;

}  // namespace gridpress
