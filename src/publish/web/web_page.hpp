#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// What the pages tell a reader.
struct WebOptions {
    bool shows_mistakes = true;
    bool shows_levels = true;
};

/// Makes the pages of one web edition from the files in templates/web.
class WebPageWriter {
public:
    WebPageWriter(DrawContext& context, const Wording& wording, std::string title,
                  WebOptions options = {});

    /// A page that is `standalone` holds its own style and script, and links to no other.
    std::string puzzle(const WebPage& web_page, bool standalone);
    /// The page that links to every puzzle. As the index page, it also opens a puzzle at once.
    [[nodiscard]] std::string archive(const std::vector<WebPage>& all, bool is_index) const;

    [[nodiscard]] const std::string& style() const { return style_; }
    [[nodiscard]] const std::string& script() const { return script_; }

private:
    [[nodiscard]] std::string description(const Puzzle& puzzle) const;
    [[nodiscard]] std::string data(const WebPage& web_page, const Figure& figure) const;

    DrawContext& context_;
    const Wording& wording_;
    std::string title_;
    WebOptions options_;
    std::string puzzle_template_;
    std::string style_;
    std::string script_;
    /// Pages ask for the style and the script by it, so that no browser uses those it has cached.
    std::string version_;
    std::map<std::shared_ptr<const Picture>, std::string> picture_addresses_;
    Fillings words_;
};

}  // namespace gridpress
