#include "config/editions.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace gridpress {
namespace {

constexpr std::size_t kMostEditions = 50;
constexpr std::size_t kLongestName = 100;

void check_edition_name(const Yaml& edition) {
    const std::string& name = edition.key();
    const auto is_odd = [](unsigned char byte) {
        return byte < ' ' || std::string_view("/\\:*?\"<>|").find(static_cast<char>(byte)) !=
                                 std::string_view::npos;
    };
    if (name.empty() || name.size() > kLongestName || name.starts_with('.') ||
        trimmed(name) != name || std::ranges::any_of(name, is_odd) ||
        lowered(name) == kSetAsideFolder) {
        edition.fail("an edition's folder cannot be called `" + excerpt(name) + "`",
                     "choose a plain name, such as `north` or `large-print`");
    }
}

/// The keys that decide which puzzles a job has.
Strings shared_keys(bool is_daily) {
    Strings shared{"product",      "name",       "seed",   "levels",   "catalogue",  "editions",
                   "sections",     "week",       "skip",   "special",  "changes",    "from",
                   "to",           "pupils",     "groups", "weeks",    "same-sheet", "name-column",
                   "group-column", "pupil-rows", "tab",    "encoding", "fill"};
    if (is_daily) {
        shared.insert(shared.end(), {"symbols", "pencil-marks"});
    }
    return shared;
}

void check_edition_keys(const Yaml& edition, bool is_daily) {
    for (const std::string& key : shared_keys(is_daily)) {
        if (const Yaml* value = edition.find(key)) {
            value->fail("all editions have the same puzzles, so one cannot have its own `" +
                            value->key() + "`",
                        "move it out of `editions`, or make this edition a job of its own");
        }
    }
}

}  // namespace

std::string puzzle_keys_in(const Yaml& root, bool is_daily) {
    // How many puzzles fill a book depends on all that takes room in it.
    if (const Yaml* fill = root.find("fill"); fill != nullptr && fill->name() == "puzzles") {
        return root.canonical_text();
    }
    Strings keys = shared_keys(is_daily);
    if (is_daily) {
        keys.insert(keys.end(), {"first", "number", "answers"});
    } else {
        std::erase(keys, "editions");
    }
    std::string text;
    for (const std::string& key : keys) {
        if (const Yaml* value = root.find(key)) {
            text += key + "=" + value->canonical_text();
        }
    }
    return text;
}

std::vector<Yaml> editions_in(const Yaml& root) {
    const Yaml* editions = root.find("editions");
    if (editions == nullptr) {
        return {};
    }
    if (editions->entries().empty() || editions->entries().size() > kMostEditions) {
        editions->fail(fmt::format("a job has 1 to {} editions", kMostEditions),
                       "name each with the keys that differ, as in `ingram: {printer: ingram}`");
    }
    const Yaml* product = root.find("product");
    std::set<std::string> names;
    for (const Yaml& edition : editions->entries()) {
        check_edition_name(edition);
        check_edition_keys(edition, product != nullptr && product->name() == "daily");
        if (!names.insert(lowered(edition.key())).second) {
            edition.fail("two editions would share the folder `" + edition.key() + "`",
                         "rename one of them");
        }
    }
    return editions->entries();
}

}  // namespace gridpress
