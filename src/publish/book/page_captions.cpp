#include "publish/book/page_captions.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace gridpress {
namespace {

void add_once(Strings& texts, const std::string& text) {
    if (std::ranges::count(texts, text) == 0) {
        texts.push_back(text);
    }
}

/// Writes rising numbers as "3–5, 8".
std::string as_ranges(const std::set<int>& numbers) {
    Strings ranges;
    int first = 0;
    for (const int number : numbers) {
        first = numbers.contains(number - 1) ? first : number;
        if (!numbers.contains(number + 1)) {
            ranges.push_back(first == number ? std::to_string(number)
                                             : fmt::format("{}–{}", first, number));
        }
    }
    return joined(ranges, ", ");
}

}  // namespace

std::string head_for(const std::vector<ChapterTitle>& titles) {
    Strings names;
    for (const ChapterTitle& title : titles) {
        add_once(names, title.whole());
    }
    return joined(names, "  |  ");
}

ChapterTitle joint_title(const std::vector<ChapterTitle>& titles, const Wording& wording) {
    Strings names;
    ChapterTitle joint = titles.front();
    for (const ChapterTitle& title : titles) {
        add_once(names, title.main);
        if (title.second != joint.second) {
            joint = {};
        }
    }
    joint.main = names.size() > 2 ? wording.say("book.mixed") : wording.list(names);
    return joint;
}

std::string answers_head(std::span<const BookGrid> grids, const Wording& wording) {
    std::set<int> numbers;
    for (const BookGrid& grid : grids) {
        numbers.insert(grid.number);
    }
    // A job that has its own word for the answers may have none for a single answer.
    const bool is_singular =
        numbers.size() == 1 && wording.has("link.answer") && !wording.is_overridden("book.answers");
    return wording.say(is_singular ? "link.answer" : "book.answers") + " " + as_ranges(numbers);
}

std::string answers_footnote(const std::vector<int>& numbers, const content::PageNumbers& pages,
                             const Wording& wording) {
    std::set<int> found;
    for (const int number : numbers) {
        found.insert(pages.at(grid_anchor(Role::Answer, number)));
    }
    const std::string key = found.size() == 1 ? "book.answers-on" : "book.answers-on-pages";
    // A user's wording file may have only the phrase for one answer.
    const bool is_plural = numbers.size() > 1 && wording.has(key);
    return wording.say(is_plural ? key : "book.answer-on", {{"page", as_ranges(found)}});
}

}  // namespace gridpress
