#include "config/book_sections.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/own_pages.hpp"
#include "config/own_pictures.hpp"

namespace gridpress {
namespace {

using Holds = LayoutArea::Holds;

bool is_dealt(const Section& section) {
    return section.file.empty() && section.starters.empty() && !section.reprint;
}

/// Returns those of a section's keys whose values take turns.
Strings listed_keys(const Yaml& entry) {
    Strings keys{"kind", "level", "size"};
    std::erase_if(keys, [&](const std::string& key) {
        return entry.find(key) == nullptr || !entry.at(key).is_list();
    });
    return keys;
}

void check_list(const Yaml& entry, const std::string& key, const Section& section) {
    constexpr int kLongestList = 24;
    const Yaml& list = entry.at(key);
    const auto length = std::ssize(list.items());
    if (!is_dealt(section)) {
        list.fail(
            "this section does not generate new puzzles, so `" + key + "` cannot be a list here",
            "write a section for each, with `share_page: true`");
    }
    if (length == 0 || length > kLongestList) {
        list.fail(fmt::format("the list under `{}` must have 1 to {} items", key, kLongestList),
                  "name those that take turns");
    }
    if (length > section.count) {
        list.fail(fmt::format("`{}` lists {}, but the section has only {}", key, length,
                              counted(section.count, "puzzle")),
                  "raise `count`, or shorten the list");
    }
    if (key == "level" && (section.request.rungs || section.request.fleet_rungs)) {
        list.fail(
            "these levels already decide which techniques are needed, so `rung` and `fleet` cannot "
            "be set too",
            "leave `level` out, or define house levels under `levels`");
    }
    if (key == "size" && entry.find("blanks") != nullptr) {
        list.fail("one number of `blanks` cannot suit several sizes", "use `level` instead");
    }
}

/// Each list goes round at its own length, so lists of one length stay in step.
std::vector<RecipeRequest> turns_of(const Yaml& entry, const Strings& keys,
                                    const Section& section) {
    // Patterns and words may take turns already.
    const std::vector<RecipeRequest> earlier =
        section.turns.empty() ? std::vector{section.request} : section.turns;
    std::size_t round = earlier.size();
    for (const std::string& key : keys) {
        check_list(entry, key, section);
        round = std::lcm(round, entry.at(key).items().size());
    }
    std::vector<RecipeRequest> turns(round);
    for (std::size_t turn = 0; turn < round; ++turn) {
        turns[turn] = earlier[turn % earlier.size()];
    }
    for (const std::string& key : keys) {
        const std::vector<const Yaml*> items = entry.at(key).items();
        for (std::size_t turn = 0; turn < round; ++turn) {
            const Yaml& item = *items[turn % items.size()];
            if (key == "size") {
                turns[turn].size = item.whole(4, kMaxSize);
            } else {
                (key == "kind" ? turns[turn].kind : turns[turn].level) = item.name();
            }
        }
    }
    // A plain `all` was read before the kind of each turn was known.
    const Yaml* clues = entry.find("clues");
    if (clues != nullptr && !clues->is_map() && !section.request.clues_by_rule.empty()) {
        for (RecipeRequest& turn : turns) {
            if (!turn.kind.empty()) {
                turn.clues_by_rule = {{standard_kind_name(turn.kind), kEveryClue}};
            }
        }
    }
    return turns;
}

void read_area_contents(const Yaml& list, Section& section, Job& job) {
    for (const Yaml* item : list.items()) {
        if (!item->is_map() || item->entries().size() != 1) {
            item->fail("each entry of `areas` must be one text or one picture",
                       "write `areas: [{text: tip.md}, {picture: advert.pdf}]`");
        }
        item->allow(keys_of("area_content"));
        const bool is_text = item->find("text") != nullptr;
        const Holds holds = is_text ? Holds::Text : Holds::Picture;
        if (!section.layout ||
            std::ranges::count(section.layout->areas, holds, &LayoutArea::holds) == 0) {
            item->fail(fmt::format("this section's layout has no area for a {}",
                                   is_text ? "text" : "picture"),
                       is_text ? "choose one that has, such as `layout: feature`"
                               : "choose one that has, such as `layout: half-advert`");
        }
        if (is_text) {
            section.texts.push_back(required_prose(*item, job));
        } else {
            section.pictures.push_back(own_picture(item->at("picture"), job));
        }
    }
}

class SectionReader {
public:
    SectionReader(const Yaml& root, BookSpec& book, Job& job)
        : root_(root), book_(book), job_(job), usual_layout_(layout_in(root, job)) {}

    void read(const Yaml& entry) {
        if (!is_own_page(entry)) {
            book_.sections.push_back(section_of(entry));
            return;
        }
        if (entry.find("lesson") != nullptr && entry.find("count") != nullptr) {
            entry.fail("this entry is both a lesson and a section of puzzles",
                       "make two entries: the lesson, and then its puzzles");
        }
        if (entry.find("lesson") == nullptr &&
            (entry.find("count") != nullptr || entry.find("kind") != nullptr)) {
            entry.fail(
                "this entry is both a section of puzzles and a page of your own",
                "make two entries, or put a text or picture beside the puzzles with `areas`");
        }
        book_.inserts.push_back(read_own_page(entry, job_));
        book_.inserts.back().next_section = book_.sections.size();
    }

private:
    Section section_of(const Yaml& entry) {
        const Strings lists = listed_keys(entry);
        const Strings& keys = keys_of("book_section");
        Section section = read_sections(entry.without(lists), root_, keys, 0, job_).front();
        if (!lists.empty()) {
            section.turns = turns_of(entry, lists, section);
        }
        section.side = side_in(entry);
        if (entry.flag_or("share-page", false)) {
            join_previous(entry.at("share-page"), section);
        } else {
            section.layout = section.layout ? section.layout : usual_layout_;
            section.shares_page = entry.flag_or("share-page", root_.flag_or("share-page", false)) &&
                                  obstacle_to_sharing(section).empty();
        }
        if (const Yaml* areas = entry.find("areas")) {
            read_area_contents(*areas, section, job_);
        }
        section.fills = entry.flag_or("fill", false);
        if (section.fills && (book_.filling != Filling::Puzzles || !is_dealt(section))) {
            entry.at("fill").fail(
                is_dealt(section)
                    ? "this section has `fill`, but the book is not set to be filled with puzzles"
                    : "this section does not generate new puzzles, so it cannot fill the book",
                is_dealt(section) ? "give the job `pages` and `fill: puzzles`" : "remove `fill`");
        }
        return section;
    }

    /// Returns why a section cannot go on where the one before it ended, or nothing if it can.
    [[nodiscard]] std::string obstacle_to_sharing(const Section& section) const {
        if (book_.sections.empty()) {
            return "no section comes before it";
        }
        if (!book_.inserts.empty() && book_.inserts.back().next_section == book_.sections.size()) {
            return "a page of your own comes before it";
        }
        if (section.side != PageSide::Either) {
            return "it starts on a `side`";
        }
        return section.layout == book_.sections.back().layout
                   ? ""
                   : "its layout is not that of the section before it";
    }

    void join_previous(const Yaml& value, Section& section) const {
        if (!section.layout && !book_.sections.empty()) {
            section.layout = book_.sections.back().layout;
        }
        if (const std::string obstacle = obstacle_to_sharing(section); !obstacle.empty()) {
            value.fail("this section cannot share a page, as " + obstacle, "remove `share_page`");
        }
        section.shares_page = true;
    }

    const Yaml& root_;
    BookSpec& book_;
    Job& job_;
    std::optional<Layout> usual_layout_;
};

/// Unless the job marks others, the last section grows, which moves the fewest numbers.
void choose_section_to_fill(const Yaml& fill, std::vector<Section>& sections) {
    if (std::ranges::any_of(sections, &Section::fills)) {
        return;
    }
    const auto last = std::find_if(sections.rbegin(), sections.rend(), is_dealt);
    if (last == sections.rend()) {
        fill.fail("no section generates new puzzles, so none can be added to fill the pages",
                  "add a section of new puzzles, or write `fill: notes`");
    }
    last->fills = true;
}

}  // namespace

void read_book_sections(const Yaml& root, BookSpec& book, Job& job) {
    const Yaml& list = root.at("sections");
    book.sections_place = list.place();
    SectionReader reader(root, book, job);
    int total = 0;
    for (const Yaml* entry : list.items()) {
        const std::size_t known = book.sections.size();
        reader.read(*entry);
        total += book.sections.size() > known ? book.sections.back().count : 0;
        if (total > kMostPuzzles) {
            entry->fail(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                        "split the job");
        }
    }
    if (book.sections.empty()) {
        list.fail(book.inserts.empty() ? "`sections` is empty" : "`sections` has no puzzles",
                  "add one such as {kind: classic, level: easy, count: 2}");
    }
    if (book.filling == Filling::Puzzles) {
        choose_section_to_fill(root.at("fill"), book.sections);
    }
}

}  // namespace gridpress
