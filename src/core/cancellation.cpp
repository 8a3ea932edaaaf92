#include "core/cancellation.hpp"

#include <utility>

namespace gridpress {
namespace {

std::stop_token& token_of_thread() {
    thread_local std::stop_token token;
    return token;
}

}  // namespace

CancellationScope::CancellationScope(std::stop_token token)
    : outer_(std::exchange(token_of_thread(), std::move(token))) {}

CancellationScope::~CancellationScope() {
    token_of_thread() = std::move(outer_);
}

std::stop_token CancellationScope::current() {
    return token_of_thread();
}

void throw_if_cancelled() {
    if (token_of_thread().stop_requested()) {
        throw Cancelled();
    }
}

}  // namespace gridpress
