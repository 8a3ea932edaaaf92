#include "layout/flow.hpp"

#include <utility>

#include "core/error.hpp"
#include "text/setting.hpp"

namespace gridpress {

void Flow::new_page() {
    pages_.push_back({.size = body_});
    used_ = {};
    space_ = {};
}

void Flow::need(Length height) {
    if (pages_.empty() || (height > room() && used_ > Length())) {
        new_page();
    }
}

void Flow::add(Frame frame, Align align) {
    const Size size = frame.size;
    if (size.height > body_.height + pt(0.01)) {
        throw Error("something " + length_text(size.height) +
                        " high does not fit on a page with room for " + length_text(body_.height),
                    "choose a larger page");
    }
    need(size.height);
    used_ += std::exchange(space_, {});
    pages_.back().place(std::move(frame), {offset_for(align, size.width, body_.width), used_});
    used_ += size.height;
}

void Flow::add_lines(std::vector<Frame> lines, Length indent) {
    constexpr double kLeading = 1.45;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Length size = lines[i].size.height;
        if (i > 0) {
            space(size * (kLeading - 1));
        }
        const std::size_t left = lines.size() - i;
        if (left > 1 && (i == 0 || left == 2)) {
            need(size * (1 + kLeading * (i == 0 && left == 3 ? 2 : 1)));
        }
        Frame indented{.size = {width(), size}};
        indented.place(std::move(lines[i]), {indent, {}});
        add(std::move(indented));
    }
}

}  // namespace gridpress
