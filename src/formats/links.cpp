#include "formats/links.hpp"

#include <algorithm>
#include <charconv>

#include "formats/line_puzzle.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

/// Every compressed JSON object starts with these characters.
constexpr std::string_view kPackedStart = "N4I";
constexpr std::size_t kNowhere = std::string_view::npos;

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return text.find(part) != kNowhere; });
}

bool is_puzzle_host(std::string_view link) {
    return contains_any(lowered(link),
                        {"sudokupad.", "crackingthecryptic.com/", "f-puzzles.com/", "penpa",
                         "puzz.link/", "pzv.jp/", "tinyurl.com/", "bit.ly/", "sudokumaker.app/"});
}

bool is_bare_package(std::string_view word) {
    return word.size() > 40 && word.substr(0, 11).find(kPackedStart) != kNowhere;
}

bool is_link(std::string_view word) {
    return contains_any(word, {"://"}) || word.starts_with("www.") || is_bare_package(word) ||
           (is_puzzle_host(word) && contains_any(word, {"/"}));
}

std::string percent_decoded(std::string_view link) {
    std::string text;
    for (std::size_t i = 0; i < link.size(); ++i) {
        unsigned code = 0;
        const char* digits = link.data() + i + 1;
        const bool is_escape = link[i] == '%' && i + 2 < link.size() &&
                               std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 &&
                               code >= ' ' && code < 0x7F;
        text += is_escape ? static_cast<char>(code) : link[i];
        i += is_escape ? 2 : 0;
    }
    return text;
}

/// What follows one of the prefixes, where that starts the link or a part of it.
std::optional<std::string> package_after(std::string_view link,
                                         std::initializer_list<std::string_view> prefixes) {
    constexpr std::size_t kShortestPackage = 40;
    for (const std::string_view prefix : prefixes) {
        const std::size_t at = link.find(prefix);
        const bool starts_part =
            at == 0 || (at != kNowhere && contains_any("/=?&", {link.substr(at - 1, 1)}));
        if (starts_part && link.size() > at + kShortestPackage) {
            return replaced(link.substr(at + prefix.size()), " ", "+");
        }
    }
    return std::nullopt;
}

std::optional<FoundPuzzle> packed_puzzle(const std::string& link, const ReadOptions& options) {
    // Compressed data is in Base64, so any prefix may appear inside it by chance.
    const std::size_t start = link.find(kPackedStart);
    const std::string_view before = std::string_view(link).substr(0, start);
    if (start != kNowhere && (start == 0 || before.ends_with("load=") || before.ends_with("fpuz") ||
                              before.ends_with("fpuzzles"))) {
        return FoundPuzzle{unpack_fpuzzles(replaced(link.substr(start), " ", "+"), options),
                           "f-puzzles links"};
    }
    if (is_puzzle_host(link) || is_bare_package(link)) {
        if (const auto package = package_after(link, {"scl", "ctc"})) {
            return FoundPuzzle{unpack_sudokupad(*package, options), "SudokuPad links"};
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> grid_in_link(const std::string& link, const ReadOptions& options) {
    std::string address;
    std::string grids;
    const std::string parted = replaced(link, ".htm", "/htm");
    for (const std::string_view part : tokens_of(parted, "/?=&#:")) {
        const bool is_grid = is_whole_grid(part) || (part.size() > 64 && resembles_grid(part));
        (is_grid ? grids : address).append(part).append(" ");
    }
    if (grids.empty()) {
        return std::nullopt;
    }
    // Only the part after the host's name describes this puzzle. The host's name may mention other
    // variants.
    const std::string page = lowered(address.substr(address.find(' ', address.find('.')) + 1));
    for (const char* variant : {"sudokux", "sudoku-x", "xsudoku", "diagonal", "jigsaw", "killer",
                                "windoku", "hyper", "colour", "knight"}) {
        if (!options.as_classic && contains_any(page, {variant})) {
            refuse_rule("a link to a variant, `" + std::string(variant) +
                        "`, whose rule gridpress does not read from such a link");
        }
    }
    return puzzle_in_line(grids, {}, options);
}

std::optional<FoundPuzzle> puzzle_in_link(std::string_view written, const ReadOptions& options) {
    const std::string link = percent_decoded(written);
    if (auto found = packed_puzzle(link, options)) {
        return found;
    }
    if (const auto puzzle = parse_puzz_link(link, options)) {
        return FoundPuzzle{*puzzle, "puzz.link links"};
    }
    if (const std::size_t at = link.find("solo.html#"); at != kNowhere) {
        if (const auto puzzle = parse_solo_id(link.substr(link.find('#', at) + 1), options)) {
            return FoundPuzzle{*puzzle, "Solo ids"};
        }
    }
    if (const auto puzzle = grid_in_link(link, options)) {
        return FoundPuzzle{*puzzle, "links that hold a grid"};
    }
    return std::nullopt;
}

struct SplitLine {
    Strings links;
    std::string rest;
};

SplitLine split_links(std::string_view line) {
    SplitLine parts;
    std::size_t done = 0;
    for (const std::string_view word : tokens_of(line, " \t,;\"'<>()[]|")) {
        const std::size_t start = word.data() - line.data();
        if (start < done || !is_link(word)) {
            continue;
        }
        // A Solo id contains commas, and a mail program may have turned Base64's plus signs into
        // spaces.
        std::size_t end = start + word.size();
        if (contains_any(word, {"solo.html#"})) {
            end = std::min(line.find_first_of(" \t\"", start), line.size());
        } else if (contains_any(word, {kPackedStart})) {
            const std::size_t next_link =
                std::min(line.find(" http", end), line.find(" N4Ig", end));
            end = std::min({line.find_first_of("\t,;\"", end), next_link, line.size()});
        }
        parts.links.emplace_back(line.substr(start, end - start));
        parts.rest.append(line.substr(done, start - done));
        done = end;
    }
    parts.rest.append(line.substr(done));
    return parts;
}

bool is_credit(std::string_view link, std::string_view words) {
    const std::size_t scheme = link.find("://");
    const std::size_t path = link.find('/', scheme == kNowhere ? 0 : scheme + 3);
    if (path == kNowhere || path + 1 == link.size()) {
        return true;
    }
    return !is_puzzle_host(link) &&
           contains_any(lowered(words), {"source", "from", "see ", "copyright", "©", "licen",
                                         "collected", "download", "visit", "generated", "created",
                                         "more ", "quelle", "fonte", "fuente"});
}

}  // namespace

bool has_link(std::string_view line) {
    return line.find('/') != kNowhere || contains_any(line, {"www.", kPackedStart});
}

LinkedLine read_links(std::string_view line, const ReadOptions& options) {
    SplitLine parts = split_links(line);
    LinkedLine result{.rest = std::move(parts.rest)};
    for (const std::string& link : parts.links) {
        const auto found = puzzle_in_link(link, options);
        if (found && result.found && clue_text(found->puzzle) != clue_text(result.found->puzzle)) {
            refuse_two_puzzles();
        }
        result.found = found ? found : result.found;
    }
    return result;
}

std::string without_credit_links(std::string_view line) {
    const SplitLine parts = split_links(line);
    for (const std::string& link : parts.links) {
        if (is_credit(link, parts.rest)) {
            continue;
        }
        if (link.size() > 100) {
            throw Error("this link is packed in a way that gridpress does not read",
                        "open it, and export the puzzle as an f-puzzles link or as 81 digits");
        }
        throw Error("this short link does not hold a puzzle, and gridpress fetches nothing",
                    "open it, and export the long link or the digits; put # before a link that is "
                    "only a note");
    }
    return parts.rest;
}

}  // namespace gridpress
