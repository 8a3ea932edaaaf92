#include "publish/daily/proof_sheets.hpp"

#include "layout/engine.hpp"

namespace gridpress {

std::vector<Page> proof_pages(const std::vector<std::pair<std::string, Frame>>& panels,
                              DrawContext& context) {
    const Length margin = mm(14);
    const Length gap = mm(9);
    const TextStyle style = context.style(Face::Text, pt(7));
    Size cell;
    for (const auto& [name, panel] : panels) {
        cell = {std::max(cell.width, panel.size.width), std::max(cell.height, panel.size.height)};
    }
    Length heading;
    for (const auto& [name, panel] : panels) {
        const Size size = measure(context.type(), content::paragraph(name, style), cell.width);
        heading = std::max(heading, size.height + style.size);
    }
    cell.height += heading;
    const Size body{std::max(mm(210) - margin * 2, cell.width),
                    std::max(mm(297) - margin * 2, cell.height)};
    const auto columns =
        std::max<std::size_t>(1, static_cast<std::size_t>((body.width + gap) / (cell.width + gap)));
    const Length row_width = (cell.width + gap) * static_cast<double>(columns) - gap;

    content::Column rows;
    for (std::size_t first = 0; first < panels.size(); first += columns) {
        content::Row row{.gap = gap};
        for (std::size_t i = first; i < std::min(first + columns, panels.size()); ++i) {
            row.children.emplace_back(
                content::Areas{cell,
                               {{{}, content::paragraph(panels[i].first, style)},
                                {{{}, heading}, content::drawing(panels[i].second)}}});
        }
        rows.children.push_back(
            content::Block(std::move(row)).wide(row_width).aligned(Align::Centre).above(gap));
    }
    std::vector<Page> pages;
    for (const Box& box : lay_out_in_regions(context.type(), std::move(rows), body)) {
        Frame sheet{.size = {body.width + margin * 2, body.height + margin * 2}};
        sheet.place(box.draw(), {margin, margin});
        pages.push_back(Page::plain(std::move(sheet)));
    }
    return pages;
}

}  // namespace gridpress
