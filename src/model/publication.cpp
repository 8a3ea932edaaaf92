#include "model/publication.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <tuple>

#include <fmt/core.h>

namespace gridpress {
namespace {

int leading_number(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::string flag_text(bool flag) {
    return flag ? "1" : "0";
}

const Strings& standing_names() {
    static const Strings names{"", "rejected", "forgotten"};
    return names;
}

Standing standing_named(const std::string& name) {
    const auto found = std::ranges::find(standing_names(), name);
    return found == standing_names().end()
               ? Standing::Accepted
               : static_cast<Standing>(found - standing_names().begin());
}

std::optional<double> rank_from(const std::string& text) {
    double rank = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), rank);
    return result.ec == std::errc() ? std::optional(rank) : std::nullopt;
}

Strings symbols_from(const std::string& text) {
    return text.empty() ? Strings() : split(text, '\n');
}

std::string cells_text(const Cells& cells) {
    Strings numbers;
    for (const Cell cell : cells) {
        numbers.push_back(std::to_string(cell));
    }
    return joined(numbers, " ");
}

Strings entry_row(const std::string& publication, const Entry& entry) {
    return {publication,
            entry.slot,
            entry.request,
            entry.version_1_recipe,
            entry.date,
            entry.label,
            entry.pupil,
            entry.id,
            entry.family,
            entry.record,
            flag_text(entry.current),
            flag_text(entry.has_panel),
            flag_text(entry.locked),
            standing_names().at(static_cast<std::size_t>(entry.standing)),
            std::to_string(entry.section),
            entry.rank ? fmt::format("{}", *entry.rank) : "",
            flag_text(entry.in_supplement),
            joined(entry.appearance.symbols, "\n"),
            flag_text(entry.appearance.drawn_symbols),
            flag_text(entry.appearance.pencil_marks),
            entry.appearance.byline,
            entry.appearance.title,
            cells_text(entry.appearance.prize.cells),
            std::to_string(entry.appearance.prize.solution_days),
            std::to_string(entry.appearance.prize.closing_days),
            entry.appearance.prize.entry,
            entry.answers};
}

/// The numbers in a text, so that "sheet 10" sorts after "sheet 9".
std::vector<int> numbers_in(const std::string& text) {
    std::vector<int> numbers;
    for (const std::string& word : words_of(text)) {
        numbers.push_back(leading_number(word));
    }
    return numbers;
}

}  // namespace

std::string_view Entry::product() const {
    if (request == "import") {
        return {};
    }
    if (!date.empty()) {
        return "daily";
    }
    return slot.starts_with("sheet ") || slot.starts_with("week ") ? "worksheet" : "book";
}

int Entry::number() const {
    return leading_number(label);
}

std::string Entry::where() const {
    return "`" + publication + "` " + (date.empty() ? "as " + label : "on " + date);
}

bool Publication::has_printed(std::string_view of_product) const {
    return std::ranges::any_of(entries, [&](const Entry& entry) {
        return entry.current && entry.product() == of_product;
    });
}

bool Publication::is_locked(std::string_view of_product) const {
    return std::ranges::any_of(entries, [&](const Entry& entry) {
        return entry.current && entry.locked && entry.product() == of_product;
    });
}

std::vector<std::size_t> Publication::in_print_order() const {
    using Key = std::tuple<std::string, bool, std::vector<int>, std::string>;
    std::vector<Key> keys;
    for (const Entry& entry : entries) {
        if (entry.product() == "worksheet") {
            keys.emplace_back("", entry.slot.starts_with("week "), numbers_in(entry.slot), "");
        } else if (entry.product() == "book") {
            keys.emplace_back("", false, std::vector{entry.number()}, "");
        } else if (entry.product() == "daily") {
            keys.emplace_back(entry.date, false, std::vector<int>(), entry.slot);
        } else {
            keys.emplace_back();
        }
    }
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, [&](std::size_t one, std::size_t other) { return keys[one] < keys[other]; });
    return order;
}

const Strings& entry_columns() {
    static const Strings columns{
        "publication",   "slot",         "request", "recipe",      "date",          "label",
        "pupil",         "id",           "family",  "record",      "current",       "has_panel",
        "locked",        "standing",     "section", "sort_effort", "in_supplement", "symbols",
        "drawn_symbols", "pencil_marks", "byline",  "title",       "prize_cells",   "solution_days",
        "closing_days",  "prize_entry",  "answers"};
    return columns;
}

Entry entry_from(const Strings& row) {
    auto column = row.begin();
    const auto next = [&]() -> const std::string& { return *column++; };
    return {.publication = next(),
            .slot = next(),
            .request = next(),
            .version_1_recipe = next(),
            .date = next(),
            .label = next(),
            .pupil = next(),
            .id = next(),
            .family = next(),
            .record = next(),
            .current = next() == "1",
            .has_panel = next() == "1",
            .locked = next() == "1",
            .standing = standing_named(next()),
            .section = leading_number(next()),
            .rank = rank_from(next()),
            .in_supplement = next() == "1",
            .appearance = {.symbols = symbols_from(next()),
                           .drawn_symbols = next() == "1",
                           .pencil_marks = next() == "1",
                           .byline = next(),
                           .title = next(),
                           .prize = {.cells = numbers_in(next()),
                                     .solution_days = leading_number(next()),
                                     .closing_days = leading_number(next()),
                                     .entry = next()}},
            .answers = next()};
}

std::vector<Table> tables_of(const Publication& publication) {
    const std::string& name = publication.name;
    const Table head{
        "publications",
        {"name", "seed", "product", "title", "revision", "numbering", "settled", "job_file",
         "folders", "key"},
        {{name, publication.seed ? std::to_string(*publication.seed) : "", publication.product,
          publication.title, std::to_string(publication.revision), publication.numbering,
          publication.settled, publication.job_file, publication.folders, publication.key}}};
    Table puzzles{"puzzles", entry_columns(), {}};
    for (const Entry& entry : publication.entries) {
        puzzles.rows.push_back(entry_row(name, entry));
    }
    Table sheets{"sheets", {"publication", "pupil", "list_number", "sheet", "seed"}, {}};
    for (const SheetOwner& owner : publication.owners) {
        sheets.rows.push_back(
            {name, owner.name, owner.list_number, std::to_string(owner.sheet), owner.seed});
    }
    Table editions{"editions", {"publication", "edition", "stated", "number_offset"}, {}};
    for (const EditionNumbering& edition : publication.editions) {
        editions.rows.push_back(
            {name, edition.edition, edition.stated, std::to_string(edition.offset)});
    }
    Table lessons{"lessons", {"publication", "lesson", "record"}, {}};
    for (const LessonExample& example : publication.lessons) {
        lessons.rows.push_back({name, example.lesson, example.record});
    }
    return {head, std::move(puzzles), std::move(sheets), std::move(editions), std::move(lessons)};
}

Publication publication_from(const std::vector<Table>& tables) {
    const Strings& head = tables.at(0).rows.at(0);
    Publication publication{.name = head.at(0),
                            .seed = parse_whole(head.at(1)),
                            .product = head.at(2),
                            .title = head.at(3),
                            .revision = leading_number(head.at(4)),
                            .numbering = head.at(5),
                            .settled = head.at(6),
                            .job_file = head.at(7),
                            .folders = head.at(8),
                            .key = head.at(9)};
    for (const Strings& row : tables.at(1).rows) {
        publication.entries.push_back(entry_from(row));
    }
    for (const Strings& row : tables.at(2).rows) {
        publication.owners.push_back({row.at(1), row.at(2), leading_number(row.at(3)), row.at(4)});
    }
    for (const Strings& row : tables.at(3).rows) {
        publication.editions.push_back({row.at(1), row.at(2), leading_number(row.at(3))});
    }
    for (const Strings& row : tables.at(4).rows) {
        publication.lessons.push_back({row.at(1), row.at(2)});
    }
    return publication;
}

}  // namespace gridpress
