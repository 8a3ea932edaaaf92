#include "publish/deal_memo.hpp"

namespace gridpress {

Puzzle DealMemo::find_or_deal(const std::string& request, Seed seed,
                              const std::function<Puzzle()>& deal) {
    constexpr std::size_t kMostRemembered = 20'000;
    std::unique_lock lock(guard_);
    if (const auto known = puzzles_.find({request, seed}); known != puzzles_.end()) {
        return known->second;
    }
    lock.unlock();
    Puzzle puzzle = deal();
    lock.lock();
    if (puzzles_.size() >= kMostRemembered) {
        puzzles_.clear();
    }
    puzzles_.emplace(std::pair(request, seed), puzzle);
    return puzzle;
}

}  // namespace gridpress
