#include "content/prose_blocks.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace gridpress::content {
namespace {

using ProseType = ProseBlock::Type;

class ProseSetter {
public:
    /// `gap` is the space under a paragraph, which is smaller within a list.
    ProseSetter(const ProseStyle& style, Length gap)
        : style_(style), size_(style.size), gap_(gap) {}

    [[nodiscard]] Blocks blocks(std::span<const ProseBlock> prose) const {
        Blocks all;
        for (const ProseBlock& own : prose) {
            all.push_back(block(own));
            all.back().place = own.place;
        }
        return all;
    }

private:
    [[nodiscard]] Block block(const ProseBlock& prose) const {
        switch (prose.type) {
            case ProseType::Heading:
                return heading(prose);
            case ProseType::List:
                return list(prose);
            case ProseType::Quotation:
                return Block(Column{blocks(prose.children)})
                    .indented(size_ * 2.6)
                    .above(size_ * 1.5)
                    .below(size_ * 1.5);
            case ProseType::Divider:
                return Block(rule()).above(size_ * 1.6).below(size_ * 1.6);
            case ProseType::Picture:
                return picture(prose);
            case ProseType::Table:
                return table(prose);
            default:
                return text(prose, size_).below(gap_);
        }
    }

    [[nodiscard]] Face face_of(const ProseRun& run) const {
        const bool is_italic = run.italic && style_.has_italics;
        if (run.bold) {
            return is_italic ? Face::BoldItalic : Face::Bold;
        }
        return is_italic ? Face::Italic : Face::Text;
    }

    [[nodiscard]] Rule rule() const { return {style_.line_weight, style_.ink}; }

    [[nodiscard]] Block text(const ProseBlock& prose, Length size) const {
        Paragraph words{{}, size, style_.ink, kProseLeading};
        for (const ProseRun& run : prose.runs) {
            words.spans.push_back(
                {run.text, prose.type == ProseType::Heading ? Face::Heading : face_of(run)});
        }
        return Block(std::move(words)).aligned(prose.align);
    }

    [[nodiscard]] Block heading(const ProseBlock& prose) const {
        return text(prose, size_ * 1.3)
            .above(size_ * 2)
            .below(size_ * 0.75)
            .needing(size_ * 6)
            .kept_with_next();
    }

    [[nodiscard]] Block list(const ProseBlock& prose) const {
        std::size_t longest = 1;
        for (const ProseBlock& item : prose.children) {
            longest = std::max(longest, character_count(item.marker));
        }
        const Length indent = size_ * (0.6 + 0.6 * static_cast<double>(longest));
        const ProseSetter within(style_, size_ * 0.75);
        Blocks items;
        for (const ProseBlock& item : prose.children) {
            // An item with no text still shows its marker, on a line of its own.
            Blocks body =
                within.blocks(item.children.empty() ? plain_prose("\u00A0") : item.children);
            items.emplace_back(
                ListItem{{item.marker, {Face::Text, size_, style_.ink}}, indent, std::move(body)});
        }
        return Column{std::move(items)};
    }

    [[nodiscard]] Block picture(const ProseBlock& prose) const {
        Blocks parts{
            Block(Picture{prose.picture, style_.most_picture_height, style_.has_grey_pictures})
                .aligned(Align::Centre)};
        if (!prose.runs.empty()) {
            parts.push_back(text(prose, size_).aligned(Align::Centre).above(size_ * 0.7));
        }
        return Block(Column{std::move(parts)})
            .kept_together()
            .above(size_ * 1.5)
            .below(size_ * 1.5);
    }

    [[nodiscard]] Block table(const ProseBlock& prose) const {
        Table cells{.padding = {size_ * 0.6, size_ * 0.45}, .lines = rule()};
        for (const ProseBlock& row : prose.children) {
            cells.rows.push_back(blocks(row.children));
        }
        return Block(std::move(cells)).above(size_ * 1.4).below(size_ * 1.4);
    }

    const ProseStyle& style_;
    Length size_;
    Length gap_;
};

}  // namespace

Blocks blocks_of(std::span<const ProseBlock> prose, const ProseStyle& style) {
    return ProseSetter(style, style.size * 1.1).blocks(prose);
}

}  // namespace gridpress::content
