#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "core/cancellation.hpp"

namespace gridpress {

int default_jobs() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void in_parallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex guard;
    std::size_t failed_index = count;
    std::exception_ptr failure;

    const std::stop_token stop = CancellationScope::current();
    const auto take_work = [&] {
        const CancellationScope cancellation(stop);
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                throw_if_cancelled();
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(guard);
                if (index < failed_index) {
                    failed_index = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < std::min<std::size_t>(jobs, count); ++i) {
            threads.emplace_back(take_work);
        }
        take_work();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace gridpress
