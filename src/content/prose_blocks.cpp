#include "content/prose_blocks.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "text/quotation_marks.hpp"
#include "text/setting.hpp"

namespace gridpress::content {
namespace {

using ProseType = ProseBlock::Type;

constexpr double kHeadingLeading = 1.25;

bool reads_leftwards(const ProseBlock& prose) {
    return prose.children.empty() ? is_right_to_left(prose.text())
                                  : reads_leftwards(prose.children.front());
}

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
            case ProseType::Code:
                return code(prose);
            case ProseType::Picture:
                return captioned(Picture{prose.picture, style_.most_picture_height}, prose);
            case ProseType::QrCode:
                return captioned(style_.figure(prose), prose);
            case ProseType::Puzzle:
            case ProseType::Answer:
                // A grid carries its caption as its label.
                return captioned(style_.figure(prose), {});
            case ProseType::Table:
                return table(prose);
            default:
                return text(prose, size_, Paragraph::Setting::BodyProse).below(gap_);
        }
    }

    [[nodiscard]] Face face_of(const ProseRun& run) const {
        if (run.code) {
            return Face::Code;
        }
        const bool is_italic = run.italic && style_.has_italics;
        if (run.bold) {
            return is_italic ? Face::BoldItalic : Face::Bold;
        }
        return is_italic ? Face::Italic : Face::Text;
    }

    [[nodiscard]] Rule rule() const { return {style_.line_weight, style_.ink}; }

    [[nodiscard]] Block text(const ProseBlock& prose, Length size,
                             Paragraph::Setting setting) const {
        const bool is_heading = prose.type == ProseType::Heading;
        Paragraph words{{},
                        size,
                        is_heading ? style_.heading_ink : style_.ink,
                        is_heading ? kHeadingLeading : kProseLeading,
                        setting};
        const Face heading_face = prose.level <= 2 ? Face::Heading : Face::Bold;
        for (const ProseRun& run : prose.runs) {
            words.spans.push_back({run.text, is_heading ? heading_face : face_of(run), run.struck});
        }
        curl_quotes(words.spans, style_.language);
        return Block(std::move(words)).aligned(prose.align);
    }

    [[nodiscard]] Block heading(const ProseBlock& prose) const {
        constexpr std::array kScales{1.6, 1.3, 1.1, 1.0, 1.0, 1.0};
        const double scale = kScales.at(prose.level - 1);
        return text(prose, size_ * scale, Paragraph::Setting::Prose)
            .above(size_ * (0.7 + scale))
            .below(size_ * (prose.level <= 2 ? 0.75 : 0.6))
            .needing(size_ * 6)
            .kept_together()
            .kept_with_next();
    }

    [[nodiscard]] Block code(const ProseBlock& prose) const {
        return Block(Paragraph{{{prose.text(), Face::Code}}, size_, style_.ink, kHeadingLeading})
            .indented(size_)
            .above(size_ * 1.2)
            .below(size_ * 1.2);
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
            items.emplace_back(ListItem{{item.marker, {Face::Text, size_, style_.ink}},
                                        indent,
                                        std::move(body),
                                        reads_leftwards(prose)});
        }
        return Column{std::move(items)};
    }

    [[nodiscard]] Block captioned(Block figure, const ProseBlock& prose) const {
        Blocks parts{std::move(figure).aligned(Align::Centre)};
        if (!prose.runs.empty()) {
            parts.push_back(text(prose, size_, Paragraph::Setting::Prose)
                                .aligned(Align::Centre)
                                .above(size_ * 0.7));
        }
        return Block(Column{std::move(parts)})
            .kept_together()
            .above(size_ * 1.5)
            .below(size_ * 1.5);
    }

    [[nodiscard]] Block table(const ProseBlock& prose) const {
        Table cells{.padding = {size_ * 0.6, size_ * 0.45}, .lines = rule()};
        for (const ProseBlock& row : prose.children) {
            Blocks& own = cells.rows.emplace_back();
            for (const ProseBlock& cell : row.children) {
                own.push_back(text(cell, size_, Paragraph::Setting::Prose));
                own.back().place = cell.place;
            }
            if (reads_leftwards(prose)) {
                std::ranges::reverse(own);
            }
        }
        return Block(std::move(cells)).aligned(Align::Centre).above(size_ * 1.4).below(size_ * 1.4);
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
