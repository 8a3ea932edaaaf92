#include "input/prose.hpp"

#include "core/strings.hpp"

namespace gridpress {
namespace {

/// Whether stars at `at` stand before a word and have a partner after one.
bool opens_emphasis(std::string_view text, std::size_t at, std::string_view stars,
                    std::size_t last_closing) {
    const std::size_t after = at + stars.size();
    return after < text.size() && text[after] != ' ' && last_closing != std::string_view::npos &&
           last_closing > after;
}

std::size_t last_closing(std::string_view text, std::string_view stars) {
    std::size_t at = text.rfind(stars);
    while (at != std::string_view::npos && at > 0 &&
           (text[at - 1] == ' ' || text[at - 1] == '\\')) {
        at = text.rfind(stars, at - 1);
    }
    return at;
}

std::vector<ProseRun> runs_of(std::string_view text) {
    const std::size_t last_bold = last_closing(text, "**");
    const std::size_t last_italic = last_closing(text, "*");
    std::vector<ProseRun> runs;
    bool bold = false;
    bool italic = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool after_word = at > 0 && text[at - 1] != ' ';
        if (text.substr(at).starts_with("**") &&
            (bold ? after_word : opens_emphasis(text, at, "**", last_bold))) {
            bold = !bold;
            ++at;
        } else if (text[at] == '*' &&
                   (italic ? after_word : opens_emphasis(text, at, "*", last_italic))) {
            italic = !italic;
        } else {
            if (text.substr(at).starts_with("\\*")) {
                ++at;
            }
            if (runs.empty() || runs.back().bold != bold || runs.back().italic != italic) {
                runs.push_back({"", bold, italic});
            }
            runs.back().text += text[at];
        }
    }
    return runs;
}

}  // namespace

std::vector<ProseBlock> parse_prose(std::string_view text) {
    std::vector<ProseBlock> blocks;
    ProseBlock::Type type = ProseBlock::Type::Paragraph;
    Strings lines;
    const auto close_block = [&] {
        if (!lines.empty()) {
            blocks.push_back({type, runs_of(joined(lines, " "))});
        }
        lines.clear();
        type = ProseBlock::Type::Paragraph;
    };
    for (const std::string& raw : split(text, '\n')) {
        std::string_view line = trimmed(raw);
        const std::size_t hashes = line.find_first_not_of('#');
        const bool is_heading =
            hashes > 0 && hashes != std::string_view::npos && line[hashes] == ' ';
        const bool is_bullet = line.starts_with("- ") || line.starts_with("* ");
        if (line.empty() || is_heading || is_bullet) {
            close_block();
        }
        if (is_heading || is_bullet) {
            type = is_heading ? ProseBlock::Type::Heading : ProseBlock::Type::Bullet;
            line = trimmed(line.substr(line.find(' ')));
        }
        if (!line.empty()) {
            lines.emplace_back(line);
        }
        if (is_heading) {
            close_block();
        }
    }
    close_block();
    return blocks;
}

}  // namespace gridpress
