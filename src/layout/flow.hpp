#pragma once

#include "text/typesetter.hpp"

namespace gridpress {

/// Pours frames down a column, starting a new page whenever one is full.
class Flow {
public:
    explicit Flow(Size body) : body_(body) {}

    [[nodiscard]] Length width() const { return body_.width; }
    [[nodiscard]] Length height() const { return body_.height; }
    [[nodiscard]] Length room() const { return body_.height - used_ - space_; }

    /// Space that vanishes at the top of a page.
    void space(Length height) { space_ = std::max(space_, height); }
    /// Starts a new page unless `height` still fits.
    void need(Length height);
    /// Throws for a frame that is higher than a page.
    void add(Frame frame, Align align = Align::Left);
    /// Lines of running text, never one alone at the foot or the head of a page.
    void add_lines(std::vector<Frame> lines, Length indent = {});

    std::vector<Frame> take_pages() { return std::move(pages_); }

private:
    void new_page();

    Size body_;
    std::vector<Frame> pages_;
    Length used_;
    Length space_;
};

}  // namespace gridpress
