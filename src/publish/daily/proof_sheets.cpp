#include "publish/daily/proof_sheets.hpp"

#include "text/setting.hpp"

namespace gridpress {

std::vector<Page> proof_pages(const std::vector<std::pair<std::string, Frame>>& panels,
                              Studio& studio) {
    const Length margin = mm(14);
    const Length gap = mm(9);
    const TextStyle style = studio.style(Face::Text, pt(7));
    Size largest;
    for (const auto& panel : panels) {
        largest = {std::max(largest.width, panel.second.size.width),
                   std::max(largest.height, panel.second.size.height)};
    }
    std::vector<Frame> names;
    Length heading;
    for (const auto& panel : panels) {
        names.push_back(paragraph(studio.type(), panel.first, style, largest.width));
        heading = std::max(heading, names.back().size.height + style.size);
    }
    largest.height += heading;
    const Size sheet{std::max(mm(210), largest.width + margin * 2),
                     std::max(mm(297), largest.height + margin * 2)};
    const auto how_many = [&](Length room, Length each) {
        return std::max<std::size_t>(
            1, static_cast<std::size_t>((room - margin * 2 + gap) / (each + gap)));
    };
    const std::size_t columns = how_many(sheet.width, largest.width);
    const std::size_t on_a_sheet = columns * how_many(sheet.height, largest.height);
    const Length left =
        (sheet.width + gap - (largest.width + gap) * static_cast<double>(columns)) / 2;

    std::vector<Page> pages;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (i % on_a_sheet == 0) {
            pages.push_back(Page::plain({.size = sheet}));
        }
        const std::size_t row = i % on_a_sheet / columns;
        const Point corner{left + (largest.width + gap) * static_cast<double>(i % columns),
                           margin + (largest.height + gap) * static_cast<double>(row)};
        pages.back().frame.place(std::move(names[i]), corner);
        pages.back().frame.place(panels[i].second, corner + Point{{}, heading});
    }
    return pages;
}

}  // namespace gridpress
