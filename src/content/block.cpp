#include "content/block.hpp"

#include <iterator>

#include "core/strings.hpp"
#include "text/setting.hpp"

namespace gridpress::content {
namespace {

/// Describes each sort of block for a message.
struct Describer {
    static std::string quoted(const std::string& sort, const std::string& text) {
        return sort + " `" + excerpt(text) + "`";
    }
    static std::string starting(const std::string& sort, const Blocks& children) {
        return children.empty()
                   ? "an empty " + sort
                   : "the " + sort + " that starts with " + description_of(children[0]);
    }

    std::string operator()(const Paragraph& text) const {
        return quoted("the paragraph", text_of(text.spans));
    }
    std::string operator()(const Heading& text) const { return quoted("the heading", text.text); }
    std::string operator()(const Label& text) const { return quoted("the line", text.text); }
    std::string operator()(const ContentsLine& line) const {
        return quoted("the contents line", line.title);
    }
    std::string operator()(const Grid& /*grid*/) const { return "a grid"; }
    std::string operator()(const Picture& /*picture*/) const { return "a picture"; }
    std::string operator()(const Drawing& /*drawing*/) const { return "a drawing"; }
    std::string operator()(const Rule& /*rule*/) const { return "a dividing line"; }
    std::string operator()(const Space& /*space*/) const { return "an empty space"; }
    std::string operator()(const Break& /*page_break*/) const { return "a page break"; }
    std::string operator()(const Column& own) const { return starting("column", own.children); }
    std::string operator()(const ListItem& own) const {
        return starting("list item", own.children);
    }
    std::string operator()(const Row& own) const { return starting("row", own.children); }
    std::string operator()(const Wrap& own) const { return starting("group", own.children); }
    std::string operator()(const Slots& /*slots*/) const { return "a page of grids"; }
    std::string operator()(const Areas& own) const {
        return own.areas.empty() ? "an empty space" : description_of(own.areas[0].block);
    }
    std::string operator()(const Table& /*table*/) const { return "a row of the table"; }
};

}  // namespace

Block Block::above(Length space) && {
    space_above = space;
    return std::move(*this);
}

Block Block::below(Length space) && {
    space_below = space;
    return std::move(*this);
}

Block Block::stretched(double share) && {
    stretch = share;
    return std::move(*this);
}

Block Block::indented(Length by) && {
    indent = by;
    return std::move(*this);
}

Block Block::wide(Length length) && {
    width = length;
    return std::move(*this);
}

Block Block::high(Length length) && {
    height = length;
    return std::move(*this);
}

Block Block::aligned(Align side) && {
    align = side;
    return std::move(*this);
}

Block Block::needing(Length room) && {
    room_needed = room;
    return std::move(*this);
}

Block Block::kept_together() && {
    keeps_together = true;
    return std::move(*this);
}

Block Block::kept_with_next() && {
    keeps_with_next = true;
    return std::move(*this);
}

Block Block::anchored(std::string id) && {
    anchor = std::move(id);
    return std::move(*this);
}

Block Block::called(std::string words) && {
    name = std::move(words);
    return std::move(*this);
}

Block drawing(Frame frame) {
    return Drawing{std::make_shared<const Frame>(std::move(frame))};
}

Block paragraph(const std::string& text, const TextStyle& style) {
    return Paragraph{{{text, style.face}}, style.size, style.ink};
}

void append(Blocks& blocks, Blocks more) {
    std::move(more.begin(), more.end(), std::back_inserter(blocks));
}

std::string description_of(const Block& block) {
    return block.name.empty() ? std::visit(Describer(), block.kind) : block.name;
}

}  // namespace gridpress::content
