#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// Makes the pages of one web edition from the files in templates/web.
class WebPages {
public:
    WebPages(Studio& studio, const Wording& wording, std::string title, bool shows_mistakes);

    /// A page that is `alone` holds its own style and script, and links to no other.
    std::string puzzle(const Online& online, bool alone);
    /// A list of links. As the `index`, it also opens a puzzle at once.
    [[nodiscard]] std::string archive(const std::vector<Online>& all, bool index) const;

    [[nodiscard]] const std::string& style() const { return style_; }
    [[nodiscard]] const std::string& script() const { return script_; }

private:
    [[nodiscard]] Fillings common(bool alone) const;
    [[nodiscard]] std::string description(const Puzzle& puzzle) const;
    [[nodiscard]] std::string data(const Online& online, const Figure& figure) const;

    Studio& studio_;
    const Wording& wording_;
    std::string title_;
    bool shows_mistakes_;
    std::string form_;
    std::string style_;
    std::string script_;
    /// The phrases under `web`, by the rest of their keys.
    Fillings words_;
};

}  // namespace gridpress
