#pragma once

#include <functional>

#include "content/block.hpp"
#include "core/strings.hpp"

namespace gridpress {

/// Content that has been laid out: every part has its size and its place, but grids and page
/// numbers are not drawn until `draw` is called. It does not refer to the blocks that it came from.
class Box {
public:
    using Painter = std::function<Frame(const content::PageNumbers&)>;

    Box();
    explicit Box(Size extent);
    explicit Box(Frame frame);
    explicit Box(std::shared_ptr<const Frame> frame);
    Box(Size extent, Painter painter);

    /// `corner` is the child's top left as it lies after any quarter turns clockwise.
    void place(Box child, Point corner, int turns = 0);
    [[nodiscard]] Frame draw(const content::PageNumbers& pages = {}) const;

    Size size;
    /// How far the baseline of its first line is from the top.
    Length baseline;
    /// The anchors of all the blocks within it.
    Strings anchors;

private:
    struct Child;

    std::shared_ptr<const Frame> frame_;
    Painter painter_;
    std::vector<Child> children_;
};

struct Box::Child {
    Box box;
    Point corner;
    int turns = 0;
};

}  // namespace gridpress
