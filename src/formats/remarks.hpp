#pragma once

#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/variant_names.hpp"

/// Words that come with a puzzle, and may state a rule that its clues do not show.
namespace gridpress {

/// For a field that is meant for rules. Throws unless each sentence is a courtesy, or says only
/// what the puzzle's kind already says.
void expect_known_rules(std::string_view rules, const Puzzle& puzzle, const ReadOptions& options);

/// For a title or a note beside a classic. Throws if it names a variant or reads as a rule.
void expect_no_rule(std::string_view remark, const ReadOptions& options,
                    Placing placing = Placing::Title, const Strings& innocent_names = {});
void expect_no_rule_in_comment(std::string_view comment, const ReadOptions& options,
                               const Strings& innocent_names);

/// Throws an Error with this cause, whose hint says how to read the puzzle regardless.
[[noreturn]] void refuse_remark(const std::string& cause);

}  // namespace gridpress
