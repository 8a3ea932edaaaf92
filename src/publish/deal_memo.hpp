#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "core/random.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Remembers the puzzles that were dealt for one set of levels, so that a preview of a changed job
/// deals only those that are new. It may be used from several threads.
class DealMemo {
public:
    /// `request` is the text by which a catalogue knows the recipe.
    Puzzle find_or_deal(const std::string& request, Seed seed, const std::function<Puzzle()>& deal);

private:
    std::mutex guard_;
    std::map<std::pair<std::string, Seed>, Puzzle> puzzles_;
};

}  // namespace gridpress
