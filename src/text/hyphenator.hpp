#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include <hyphen.h>

#include "scene/theme.hpp"

namespace gridpress {

/// Finds where words may be broken, by a language's patterns. They are loaded at their first use.
class Hyphenator {
public:
    explicit Hyphenator(const Typography& typography);

    /// Adds the bytes of `text` before which a hyphen may go. Names, addresses, compounds, and
    /// words that already have such a point are left whole.
    void add_points(const std::string& text, std::set<std::size_t>& points);

private:
    [[nodiscard]] bool may_be_broken(std::string_view word) const;
    /// Returns the numbers of letters after which a word may be broken.
    std::vector<int> breaks_in(std::string_view word);

    std::filesystem::path patterns_;
    /// In German a capital marks every noun, not only names.
    bool breaks_capitalised_words_;
    std::shared_ptr<HyphenDict> dictionary_;
};

}  // namespace gridpress
