#include "layout/box.hpp"

#include <iterator>

namespace gridpress {

Box::Box() = default;
Box::Box(Size extent) : size(extent) {}
Box::Box(Frame frame) : Box(std::make_shared<const Frame>(std::move(frame))) {}
Box::Box(Size extent, Painter painter) : size(extent), painter_(std::move(painter)) {}

Box::Box(std::shared_ptr<const Frame> frame)
    : size(frame->size), baseline(frame->baseline), frame_(std::move(frame)) {}

void Box::place(Box child, Point corner, int turns) {
    std::move(child.anchors.begin(), child.anchors.end(), std::back_inserter(anchors));
    child.anchors = Strings();
    children_.push_back({std::move(child), corner, turns});
}

Frame Box::draw(const content::PageNumbers& pages) const {
    Frame frame = painter_ ? painter_(pages) : Frame();
    frame.size = size;
    frame.baseline = baseline;
    if (frame_) {
        frame.add(Placed{{}, 0, frame_});
    }
    for (const Child& child : children_) {
        frame.place_turned(child.box.draw(pages), child.corner, child.turns);
    }
    return frame;
}

}  // namespace gridpress
