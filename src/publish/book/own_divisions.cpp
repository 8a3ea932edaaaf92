#include "publish/book/own_divisions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/own_pages.hpp"

namespace gridpress {
namespace {

using Background = decltype(content::Division::background);

/// A PDF was made at the page's size, so it is never scaled. A picture is scaled and cropped.
Background background_of(const std::shared_ptr<const Picture>& picture, bool is_pdf,
                         const Job& job) {
    const Size trim = std::get<BookSpec>(job.spec).page;
    return [picture, is_pdf, trim, bleed = job.printer.bleed](const Rect& sheet) {
        Frame page{.size = trim};
        if (is_pdf) {
            page.add(Image{picture, {{}, {}, trim.width, trim.height}, bleed});
            return page;
        }
        Frame cropped{.size = sheet.size(), .clips = true};
        cropped.add(Image{picture, picture->rect_filling({{}, {}, sheet.width, sheet.height})});
        page.place(std::move(cropped), sheet.corner());
        return page;
    };
}

}  // namespace

std::string title_of(const OwnPage& page) {
    return page.title.empty() ? heading_of(page.text) : page.title;
}

std::vector<content::Division> own_divisions(const OwnPage& page, bool is_at_front,
                                             const Matter& matter, const Job& job) {
    const std::string title = title_of(page);
    const bool is_text = !page.text.empty();
    content::Division usual{.body = content::Space()};
    if (page.has_running_head.value_or(is_text && !title.empty())) {
        usual.left_head = usual.right_head = title.empty() ? job.title : title;
    }
    // A page that opens with its own heading has no running head, unless it asks for one.
    usual.has_head_on_first_page = page.has_running_head.value_or(false);
    usual.has_page_numbers =
        page.has_page_number.value_or(!page.fills_page && (!title.empty() || !is_at_front));

    std::vector<content::Division> divisions(is_text ? 1 : page.pictures.size(), usual);
    divisions.front().side = page.side;
    if (is_text) {
        divisions.front().body = matter.own_text(page);
    }
    for (std::size_t i = 0; i < page.pictures.size(); ++i) {
        if (page.fills_page) {
            divisions[i].background = background_of(page.pictures[i], page.is_pdf, job);
        } else {
            divisions[i].body = matter.own_picture(page, page.pictures[i]);
        }
    }
    return divisions;
}

void warn_of_cropping(const BookSpec& book, Reporter& reporter) {
    constexpr double kHarmlessLoss = 0.1;
    const Rect trim{{}, {}, book.page.width, book.page.height};
    for (const std::vector<OwnPage>* pages : {&book.front, &book.inserts, &book.back}) {
        for (const OwnPage& page : *pages) {
            if (!page.fills_page || page.is_pdf) {
                continue;
            }
            const Picture& picture = *page.pictures.front();
            const Rect whole = picture.rect_filling(trim);
            const double across = 1 - trim.width / whole.width;
            const double down = 1 - trim.height / whole.height;
            if (std::max(across, down) > kHarmlessLoss) {
                reporter.warn(
                    fmt::format(
                        "`{}` does not have the page's shape, so {:.0f}% of its {} is cut off",
                        picture.name, std::max(across, down) * 100,
                        across > down ? "width" : "height"),
                    fmt::format("crop it to the shape of {} yourself, or write `fit: margins` to "
                                "show all of it",
                                size_text(book.page)),
                    page.place);
            }
        }
    }
}

}  // namespace gridpress
