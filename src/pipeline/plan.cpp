#include "pipeline/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/record.hpp"
#include "output/picture_checks.hpp"
#include "publish/puzzle_provider.hpp"

namespace gridpress {
namespace {

std::string sides_text(Size size) {
    return length_text(size.width) + " by " + length_text(size.height);
}

/// Counts each text, and keeps the order in which they first came.
class Tally {
public:
    void add(const std::string& text) {
        if (counts_[text]++ == 0) {
            order_.push_back(text);
        }
    }
    [[nodiscard]] std::string lines() const {
        std::string text;
        for (const std::string& what : order_) {
            text += fmt::format("{:>7} x {}\n", counts_.at(what), what);
        }
        return text;
    }

private:
    std::map<std::string, int> counts_;
    Strings order_;
};

/// How many cells wide each puzzle of overlapping grids is, by its id.
using OverlapWidths = std::map<std::string, int>;

OverlapWidths overlap_widths(const Edition& edition) {
    OverlapWidths widths;
    for (const std::string& record : split(edition.records(), '\n')) {
        if (record.find("\"grids\":") != std::string::npos) {
            const Puzzle puzzle = parse_record(record, {});
            widths[puzzle_id(puzzle)] = puzzle.extent().columns;
        }
    }
    return widths;
}

void count_grids(const Edition& edition, const OverlapWidths& widths, const Page& page,
                 Tally& grids) {
    each_item(page.frame, {}, [&](const Item& item, const Placement& /*placement*/) {
        if (const auto* tag = std::get_if<GridTag>(&item)) {
            const ManifestEntry& grid = edition.entry(tag->number);
            // A diagram shows only one of several grids.
            const bool shows_several =
                grid.entry.role != Role::Diagram && widths.contains(grid.entry.puzzle);
            const int columns = shows_several ? widths.at(grid.entry.puzzle) : grid.size;
            grids.add(fmt::format("{0}x{0} {1} {2}, {3} wide, cells of {4}", grid.size, grid.kind,
                                  role_name(grid.entry.role), length_text(tag->cells.width),
                                  length_text(tag->cells.width / columns)));
        }
    });
}

/// Returns ", 2 of them blank (4, 8)", or nothing if every page has something on it.
std::string blank_pages_text(const std::vector<Page>& pages) {
    Strings numbers;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        bool is_blank = true;
        each_item(pages[i].frame, {}, [&](const Item& item, const Placement& /*placement*/) {
            // A blank page still has its crop marks.
            is_blank = is_blank && (std::holds_alternative<Lines>(item) ||
                                    std::holds_alternative<Placed>(item));
        });
        if (is_blank) {
            numbers.push_back(std::to_string(i + 1));
        }
    }
    return numbers.empty()
               ? ""
               : fmt::format(", {} of them blank ({})", numbers.size(), summary_of(numbers));
}

}  // namespace

void warn_of_supplied_page_sizes(const Edition& edition, Reporter& reporter) {
    std::set<std::string> faults;
    const auto check = [&](const Item& item, const Placement& /*placement*/) {
        const auto* image = std::get_if<Image>(&item);
        if (image == nullptr || !image->page_bleed || !image->picture->supplied) {
            return;
        }
        const Picture& picture = *image->picture;
        const std::string fault =
            page_size_fault(picture.natural_size(), image->uncut().size(), image->rect.size());
        if (!fault.empty()) {
            faults.insert(
                fmt::format("page {} of `{}`: {}", picture.supplied->number, picture.name, fault));
        }
    };
    for (const Output& output : edition.outputs()) {
        for (const Page& page : output.document.pages) {
            each_item(page.frame, {}, check);
        }
    }
    for (const std::string& fault : faults) {
        reporter.warn(fault, "a build will stop at this; get the file at the size of the page");
    }
}

std::string plan_text(const Edition& edition) {
    const Job& job = edition.job();
    std::string text =
        fmt::format("{}: {} for {}\n", job.title,
                    counted(std::ssize(edition.puzzle_ids()), "puzzle"), job.printer.name);
    const OverlapWidths widths = overlap_widths(edition);
    Tally panels;
    Tally grids;
    for (const Output& output : edition.outputs()) {
        const std::vector<Page>& pages = output.document.pages;
        const Size size = pages.front().trim.size();
        if (output.part == Part::Cover) {
            const Length panel =
                std::get<BookSpec>(job.spec).page.width + job.printer.cover.overhang.width;
            const Length spine = size.width - panel * 2;
            text += fmt::format("cover: {} with bleed; spine {:.2f} mm ({:.3f} in)\n",
                                sides_text(pages.front().bleed.size()), spine.millimetres(),
                                spine.inches());
        } else if (output.part == Part::Panel && !output.is_copy) {
            panels.add("panel, " + sides_text(size));
        } else {
            text += fmt::format("{}: {} of {}{}\n", output.stem, counted(std::ssize(pages), "page"),
                                sides_text(size),
                                output.part == Part::Interior ? blank_pages_text(pages) : "");
        }
        for (std::size_t i = 0; i < pages.size() && !output.is_copy; ++i) {
            count_grids(edition, widths, pages[i], grids);
        }
    }
    return text + panels.lines() + grids.lines();
}

}  // namespace gridpress
