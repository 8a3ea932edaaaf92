#pragma once

#include "publish/puzzle_request.hpp"

/// A version 1 catalogue stored each whole recipe, default levels and all. Those defaults may
/// change, so its entries are matched to a job by what the user stated.
namespace gridpress {

enum class Match { Exact, AsStated };

/// Whether an entry that has no request yet was dealt for this request.
bool was_dealt_for(const Entry& entry, const PuzzleRequest& request, Match match);

}  // namespace gridpress
