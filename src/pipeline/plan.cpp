#include "pipeline/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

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

void count_grids(const Edition& edition, const Page& page, Tally& grids) {
    each_item(page.frame, {}, [&](const Item& item, const Placement& /*placement*/) {
        if (const auto* tag = std::get_if<GridTag>(&item)) {
            const ManifestEntry& grid = edition.entry(tag->number);
            grids.add(fmt::format("{0}x{0} {1} {2}, {3} wide, cells of {4}", grid.size, grid.kind,
                                  role_name(grid.entry.role), length_text(tag->cells.width),
                                  length_text(tag->cells.width / grid.size)));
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

std::string plan_text(const Edition& edition) {
    const Job& job = edition.job();
    std::string text =
        fmt::format("{}: {} for {}\n", job.title,
                    counted(std::ssize(edition.puzzle_ids()), "puzzle"), job.printer.name);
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
            count_grids(edition, pages[i], grids);
        }
    }
    return text + panels.lines() + grids.lines();
}

}  // namespace gridpress
