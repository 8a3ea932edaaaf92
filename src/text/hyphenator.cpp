#include "text/hyphenator.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

#include <glib.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {
namespace {

/// The fewest letters that are left on either side of a hyphen.
constexpr int kShortestPart = 3;
constexpr std::size_t kLongestWord = 100;

bool is_letter_at(const std::string& text, std::size_t byte) {
    return g_unichar_isalpha(g_utf8_get_char(&text[byte])) != FALSE;
}

std::size_t next_character(const std::string& text, std::size_t byte) {
    return g_utf8_next_char(&text[byte]) - text.data();
}

bool is_address_or_compound(std::string_view between_spaces) {
    const std::string_view inner =
        between_spaces.substr(0, between_spaces.find_last_not_of(".)") + 1);
    return inner.find_first_of("/@-_.0123456789") != std::string_view::npos;
}

/// The German patterns take seconds to load, so a file is read again only once it has changed.
/// The library only reads a dictionary, so threads may share it. Null if it cannot be loaded.
std::shared_ptr<HyphenDict> dictionary_in(const std::filesystem::path& file) {
    struct Loaded {
        std::filesystem::file_time_type modified;
        std::shared_ptr<HyphenDict> dictionary;
    };
    static std::mutex guard;
    static std::map<std::filesystem::path, Loaded> known;
    std::error_code ignored;
    const auto modified = std::filesystem::last_write_time(file, ignored);
    const std::scoped_lock lock(guard);
    Loaded& loaded = known[file];
    if (!loaded.dictionary || loaded.modified != modified) {
        loaded = {modified, Owned<HyphenDict, hnj_hyphen_free>(hnj_hyphen_load(file.c_str()))};
    }
    return loaded.dictionary;
}

}  // namespace

Hyphenator::Hyphenator(const Typography& typography)
    : patterns_(typography.hyphenation_patterns),
      breaks_capitalised_words_(typography.language.starts_with("de")) {}

void Hyphenator::add_points(const std::string& text, std::set<std::size_t>& points) {
    if (patterns_.empty()) {
        return;
    }
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t space = std::min(text.find_first_of(" \n", start), text.size());
        const bool is_left_whole =
            is_address_or_compound(std::string_view(text).substr(start, space - start)) ||
            points.lower_bound(start) != points.lower_bound(space);
        while (!is_left_whole && start < space) {
            std::size_t end = start;
            while (end < space && is_letter_at(text, end)) {
                end = next_character(text, end);
            }
            for (const int letters : breaks_in(std::string_view(text).substr(start, end - start))) {
                points.insert(g_utf8_offset_to_pointer(&text[start], letters) - text.data());
            }
            start = next_character(text, end);
        }
        start = space + 1;
    }
}

bool Hyphenator::may_be_broken(std::string_view word) const {
    if (word.size() > kLongestWord ||
        g_utf8_strlen(word.data(), std::ssize(word)) < 2L * kShortestPart) {
        return false;
    }
    const char* at = breaks_capitalised_words_ ? g_utf8_next_char(word.data()) : word.data();
    for (; at < word.data() + word.size(); at = g_utf8_next_char(at)) {
        if (g_unichar_isupper(g_utf8_get_char(at)) != FALSE) {
            return false;
        }
    }
    return true;
}

std::vector<int> Hyphenator::breaks_in(std::string_view word) {
    if (!may_be_broken(word)) {
        return {};
    }
    if (!dictionary_) {
        dictionary_ = dictionary_in(patterns_);
    }
    if (!dictionary_) {
        throw Error("these hyphenation patterns cannot be read", "write `hyphenate: false`",
                    {patterns_.string()});
    }
    const Owned<char, g_free> lower(g_utf8_strdown(word.data(), std::ssize(word)));
    const Owned<char, g_free> encoded(
        g_convert(lower.get(), -1, dictionary_->cset, "UTF-8", nullptr, nullptr, nullptr));
    // A word with letters that the dictionary's code page lacks is of another language.
    if (!encoded) {
        return {};
    }
    const int length = static_cast<int>(std::strlen(encoded.get()));
    // The library writes up to five bytes beyond the word's length.
    std::string marks(length + 5, '0');
    char** respellings = nullptr;
    int* positions = nullptr;
    int* cuts = nullptr;
    hnj_hyphen_hyphenate2(dictionary_.get(), encoded.get(), length, marks.data(), nullptr,
                          &respellings, &positions, &cuts);
    const Owned<char*, std::free> owned_respellings(respellings);
    const Owned<int, std::free> owned_positions(positions);
    const Owned<int, std::free> owned_cuts(cuts);

    const auto letters = static_cast<int>(g_utf8_strlen(word.data(), std::ssize(word)));
    std::vector<int> breaks;
    for (int i = 0; i < length; ++i) {
        // A break that would change the spelling is not used.
        const Owned<char, std::free> respelling(respellings == nullptr ? nullptr : respellings[i]);
        if (marks[i] % 2 == 1 && !respelling && i + 1 >= kShortestPart &&
            i + 1 <= letters - kShortestPart) {
            breaks.push_back(i + 1);
        }
    }
    return breaks;
}

}  // namespace gridpress
