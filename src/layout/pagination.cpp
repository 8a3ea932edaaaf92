#include "layout/pagination.hpp"

#include "layout/engine.hpp"

namespace gridpress {

Pagination::Pagination(Typesetter& type, const PageStyle& style,
                       const std::vector<content::Division>& divisions)
    : type_(type), style_(style) {
    for (const content::Division& division : divisions) {
        add(division);
    }
}

void Pagination::add(const content::Division& division) {
    std::vector<Box> bodies = lay_out_in_regions(type_, division.body, style_.body_size());
    if (division.is_one_page && bodies.size() > 1) {
        throw Error(content::description_of(division.body) + " does not fit on one page",
                    "shorten its text, or choose a larger page", division.body.place);
    }
    if (division.side == (next_is_right() ? PageSide::Left : PageSide::Right)) {
        add_blank_page();
    }
    for (Box& body : bodies) {
        const bool is_first = &body == &bodies.front();
        for (const std::string& anchor : body.anchors) {
            anchors_[anchor] = page_count() + 1;
        }
        const std::string& head = next_is_right() ? division.right_head : division.left_head;
        pages_.push_back({std::move(body), is_first && !division.has_head_on_first_page ? "" : head,
                          division.has_page_numbers, is_first ? division.bookmark : "",
                          division.footnote, division.background, division.footnote_target});
    }
}

Frame Pagination::draw_page(int number) const {
    const PlannedPage& page = pages_.at(number - 1);
    const PageFurniture furniture{
        .head = page.head,
        .footnote = page.footnote ? page.footnote(anchors_) : "",
        .is_numbered = page.is_numbered,
        .footnote_page = page.footnote_target.empty() ? 0 : anchors_.at(page.footnote_target),
        .has_border = page.body && !page.background};
    Frame frame =
        style_.compose(type_, page.body ? page.body->draw(anchors_) : Frame(), number, furniture);
    if (!page.background) {
        return frame;
    }
    Frame whole{.size = frame.size};
    whole.place(page.background(style_.bleed_box(number)), {});
    whole.place(std::move(frame), {});
    return whole;
}

}  // namespace gridpress
