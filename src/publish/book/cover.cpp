#include "publish/book/cover.hpp"

#include <cmath>

#include <fmt/core.h>

#include "art/shapes.hpp"
#include "layout/engine.hpp"
#include "layout/page_style.hpp"
#include "publish/book/typography.hpp"
#include "publish/sentences.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

struct Palette {
    Ink ground;
    Ink text;
    Ink accent;
    /// A shade between those of the ground and the text.
    Ink quiet;
};

Palette palette_for(const Theme& theme, const CoverSpec& cover) {
    const Ink colour = cover.colour.value_or(theme.cover_colour);
    if (theme.cover == Theme::Cover::Paper) {
        const Ink text = colour.darkness() > 0.4 ? colour : Ink::black();
        return {Ink::white(), text, text, Ink::white().towards(colour, 0.18)};
    }
    const Ink text = colour.darkness() > 0.42 ? Ink::white() : Ink::black();
    const bool accent_shows = std::abs(theme.cover_accent.darkness() - colour.darkness()) > 0.25;
    return {colour, text, accent_shows ? theme.cover_accent : text, colour.towards(text, 0.16)};
}

/// The book's first puzzle or, where that is more than its givens, a plain one.
Puzzle motif_puzzle(const StyledPuzzle& first, const Edition& edition) {
    if (first.puzzle.is_classic()) {
        return first.puzzle;
    }
    return edition.example_for({{.kind = std::string(kClassic), .size = 9}}).puzzle;
}

/// Returns the picture, cropped about its centre so that it fills `size`.
Frame cover_picture(const std::shared_ptr<const Picture>& picture, Size size, double least_dpi) {
    const Rect rect = picture->rect_filling({{}, {}, size.width, size.height});
    const double dpi = picture->dpi_at(rect.size());
    if (dpi < least_dpi - 0.5) {
        throw Error(fmt::format("the cover picture `{}` would print at {:.0f} dpi, and needs {:g}",
                                picture->name, std::floor(dpi), least_dpi),
                    fmt::format("use one of at least {:.0f}x{:.0f} pixels",
                                std::ceil(size.width.inches() * least_dpi - 0.01),
                                std::ceil(size.height.inches() * least_dpi - 0.01)));
    }
    return {.size = size, .items = {Image{picture, rect}}, .clips = true};
}

class CoverPainter {
public:
    CoverPainter(const BookSpec& book, const CoverSpec& cover, const std::vector<Chapter>& chapters,
                 Edition& edition)
        : book_(book),
          cover_(cover),
          chapters_(chapters),
          job_(edition.job()),
          context_(edition.context()),
          page_(book.page),
          bleed_(job_.printer.cover.bleed),
          palette_(palette_for(job_.theme, cover)),
          scale_(context_, book.page),
          margin_(std::max(job_.printer.margin + mm(3), page_.width * 0.11)),
          align_(job_.theme.headings),
          motif_(motif_puzzle(chapters.front().puzzles.front(), edition)) {}

    Frame paint(Length spine, bool with_spine_text) {
        Frame spread{.size = {page_.width * 2 + spine, page_.height}};
        Rect ground = Rect{{}, {}, spread.size.width, page_.height}.grown(bleed_);
        if (cover_.picture) {
            ground.width -= page_.width + bleed_;
            spread.place(cover_picture(cover_.picture, {page_.width + bleed_, ground.height},
                                       context_.least().dpi),
                         {ground.right(), ground.top});
        }
        if (palette_.ground != Ink::white()) {
            spread.add(Block{ground, palette_.ground});
        }
        spread.place(back(), {});
        spread.place(front(), {page_.width + spine, {}});
        if (with_spine_text) {
            add_spine_text(spread, spine);
        }
        return spread;
    }

    Frame paint_front() {
        Frame whole{.size = page_, .clips = true};
        if (cover_.picture) {
            whole.place(cover_picture(cover_.picture, page_, context_.least().dpi), {});
        } else {
            whole.add(Block{{{}, {}, page_.width, page_.height}, palette_.ground});
        }
        whole.place(front(), {});
        return whole;
    }

private:
    [[nodiscard]] content::Block words(const std::string& text, Face face, Length size, Ink ink,
                                       int most_lines) const {
        const content::Heading heading{text, context_.style(face, size, ink), most_lines,
                                       scale_.small};
        return content::Block(heading).aligned(align_);
    }

    Frame between_margins(const content::Block& block) {
        return lay_out(context_.type(), block, page_.width - margin_ * 2).draw();
    }

    [[nodiscard]] int puzzle_count() const {
        return chapters_.back().first_number + static_cast<int>(chapters_.back().puzzles.size()) -
               1;
    }

    [[nodiscard]] std::string level_range() const {
        const Puzzle* easiest = &chapters_.front().puzzles.front().puzzle;
        const Puzzle* hardest = easiest;
        for (const Chapter& chapter : chapters_) {
            for (const StyledPuzzle& styled : chapter.puzzles) {
                if (level_marks(styled.puzzle) < level_marks(*easiest)) {
                    easiest = &styled.puzzle;
                }
                if (level_marks(styled.puzzle) > level_marks(*hardest)) {
                    hardest = &styled.puzzle;
                }
            }
        }
        const std::string first = job_.wording.level(easiest->level);
        return easiest == hardest ? first : first + " – " + job_.wording.level(hardest->level);
    }

    /// Draws the top left of a puzzle, with tiles under its givens.
    Frame motif(Length cell, int columns, int rows, const Rect& safe) {
        const Puzzle& puzzle = motif_;
        const BoxShape box = box_shape(puzzle.size).value_or(BoxShape{3, 3});
        Frame frame{.size = {cell * columns, cell * rows}};
        int given_count = 0;
        for (int index = 0; index < columns * rows; ++index) {
            const int row = index / columns;
            const Rect rect{cell * (index % columns), cell * row, cell, cell};
            const Digit digit =
                puzzle.givens[row % puzzle.size * puzzle.size + index % columns % puzzle.size];
            if (digit == 0 || !safe.contains(rect.grown(-cell * 0.2))) {
                continue;
            }
            const bool lit = given_count++ % 4 == 1;
            frame.add(Block{rect, lit ? palette_.accent : palette_.quiet});
            const TextStyle style =
                context_.style(Face::Given, cell * 0.62, lit ? palette_.ground : palette_.text);
            draw_symbol(context_, frame, {}, digit, style, rect.centre());
        }
        Lines light{.weight = context_.weight(cell * 0.018),
                    .ink = palette_.ground.towards(palette_.text, 0.5)};
        Lines heavy{.weight = std::max(light.weight * 2, cell * 0.055), .ink = palette_.text};
        for (int column = 0; column <= columns; ++column) {
            (column % box.columns == 0 ? heavy : light)
                .segments.push_back({{cell * column, {}}, {cell * column, frame.size.height}});
        }
        for (int row = 0; row <= rows; ++row) {
            (row % box.rows == 0 ? heavy : light)
                .segments.push_back({{{}, cell * row}, {frame.size.width, cell * row}});
        }
        frame.add(light);
        frame.add(heavy);
        return frame;
    }

    /// Returns the height that the titles take.
    Length add_titles(Frame& front, Length top) {
        content::Blocks lines{
            words(job_.title, Face::Heading, page_.width * 0.115, palette_.text, 3)};
        if (!book_.subtitle.empty()) {
            lines.push_back(words(book_.subtitle,
                                  align_ == Align::Centre ? Face::Italic : Face::Label,
                                  page_.width * 0.036, palette_.text, 3));
        }
        const std::string count =
            job_.wording.say("cover.count", {{"n", std::to_string(puzzle_count())}});
        lines.push_back(words(count + "  ·  " + level_range(), Face::Label, page_.width * 0.031,
                              palette_.accent, 2));
        if (!job_.author.empty() && !author_at_foot()) {
            lines.push_back(words(job_.author, Face::Label, page_.width * 0.036, palette_.text, 2));
        }
        const Length gap = page_.height * 0.022;
        for (content::Block& line : lines) {
            line.space_below = gap;
        }
        Frame block = between_margins(content::Column{std::move(lines)});
        const Length height = block.size.height + gap;
        if (cover_.picture) {
            front.add(Block{
                {{}, -bleed_, page_.width + bleed_, bleed_ + top + height + page_.height * 0.02},
                palette_.ground});
        }
        front.place(std::move(block), {margin_, top});
        return height;
    }

    [[nodiscard]] bool author_at_foot() const {
        return !cover_.picture && job_.theme.cover != Theme::Cover::Tiles;
    }

    void add_border(Frame& frame) const {
        const Rect edge = Rect{{}, {}, page_.width, page_.height}.grown(-margin_ * 0.58);
        frame.add(outlined(rounded_box(edge, pt(0.5)), context_.weight(pt(1.6)), palette_.accent));
        frame.add(outlined(rounded_box(edge.grown(-pt(4)), pt(0.5)), context_.weight(pt(0.5)),
                           palette_.accent));
    }

    Frame front() {
        Frame front{.size = page_};
        const Length top = margin_ * (author_at_foot() ? 1.35 : 1);
        const Length below_titles = top + add_titles(front, top) + page_.height * 0.02;
        if (cover_.picture) {
            return front;
        }
        const int size = motif_.size;
        if (!author_at_foot()) {
            // The grid is too large for the page, and runs off its foot and its fore edge.
            const int columns = std::min(size, 6);
            const Length cell = (page_.width + bleed_ - margin_) / (columns - 0.01);
            const int rows =
                static_cast<int>(std::ceil((page_.height + bleed_ - below_titles) / cell));
            const Length start = page_.height + bleed_ + cell * 0.03 - cell * std::max(1, rows - 1);
            const Length edge = job_.printer.margin;
            front.place(motif(cell, columns, std::max(1, rows - 1),
                              {{}, {}, page_.width - margin_ - edge, page_.height - start - edge}),
                        {margin_, start});
            return front;
        }
        if (job_.theme.cover == Theme::Cover::Framed) {
            add_border(front);
        }
        const Frame author =
            between_margins(words(job_.author, Face::Text, page_.width * 0.04, palette_.text, 2));
        const Length author_top = page_.height - margin_ * 1.2 - author.size.height;
        front.place(author, {margin_, author_top});
        const Length room = author_top - page_.height * 0.04 - below_titles;
        const Length side =
            std::min(page_.width - margin_ * (align_ == Align::Centre ? 2.9 : 2), room);
        if (side / size > context_.least().type * 1.3) {
            front.place(motif(side / size, size, size, {{}, {}, side, side}),
                        {margin_ + offset_for(align_, side, page_.width - margin_ * 2),
                         below_titles + (room - side) / 2});
        }
        return front;
    }

    [[nodiscard]] Prose back_text() const {
        if (!cover_.back.empty()) {
            return cover_.back;
        }
        Prose text = plain_prose(job_.wording.say("cover.back"));
        Prose& items = text.emplace_back(ProseBlock{.type = ProseBlock::Type::List}).children;
        std::set<std::string> kinds;
        for (const Chapter& chapter : chapters_) {
            for (const StyledPuzzle& styled : chapter.puzzles) {
                const std::string kind = kind_title(styled.puzzle, job_.wording);
                if (kinds.insert(kind).second) {
                    items.push_back({.type = ProseBlock::Type::ListItem,
                                     .children = plain_prose(kind),
                                     .marker = "•"});
                }
            }
        }
        return text;
    }

    Frame back() {
        const Rect barcode = barcode_space(page_, job_.printer);
        const Size room{page_.width - margin_ * 2, barcode.top - margin_ * 1.35 - mm(4)};
        content::ProseStyle style =
            prose_style(context_, scale_.text * (context_.is_large_print() ? 1 : 1.15), room);
        style.ink = palette_.text;
        style.has_grey_pictures = false;
        style.most_picture_height = room.height * 0.4;
        const content::Column text{
            {words(job_.title, Face::Heading, scale_.heading, palette_.text, 3),
             ornament(context_, scale_.text, palette_.accent)
                 .above(scale_.text * 1.2)
                 .below(scale_.text * 2.2),
             content::Column{content::blocks_of(back_text(), style)}}};
        const std::vector<Box> regions = lay_out_in_regions(context_.type(), text, room);
        if (regions.size() > 1) {
            throw Error("the back text runs into the barcode's space", "shorten `back`");
        }

        Frame back{.size = page_};
        back.place(regions.front().draw(), {margin_, margin_ * 1.35});
        if (!book_.publisher.empty()) {
            const content::Heading publisher{
                book_.publisher, context_.style(Face::Label, scale_.text, palette_.text), 3,
                scale_.small};
            const Box name = lay_out(context_.type(), publisher, barcode.left - margin_ - mm(4));
            back.place(name.draw(), {margin_, page_.height - margin_ - name.size.height});
        }
        return back;
    }

    void add_spine_text(Frame& spread, Length spine) {
        const Length room = page_.height - margin_ * 2;
        // Accents and descenders reach beyond the type size, so it is held below the clear width.
        Length size = std::min((spine - job_.printer.cover.spine_clearance * 2) * 0.85, pt(20));
        const auto author_size = [&] { return std::max(size * 0.75, context_.least().type); };
        const auto length = [&] {
            const Length author =
                context_.type().line(job_.author, {Face::Label, author_size()}).size.width;
            return context_.type().line(job_.title, {Face::Heading, size}).size.width + size * 2 +
                   author;
        };
        while (size >= context_.least().type && length() > room) {
            size = size * 0.95;
        }
        if (size < context_.least().type) {
            return;
        }

        Frame strip{.size = {room, spine}};
        const Frame title = context_.type().line(job_.title, {Face::Heading, size, palette_.text});
        const Frame author =
            context_.type().line(job_.author, {Face::Label, author_size(), palette_.accent});
        const Length baseline = spine / 2 + size * 0.27;
        strip.place(title, {{}, baseline - title.baseline});
        strip.place(author, {room - author.size.width, baseline - author.baseline});
        spread.place_turned(std::move(strip), {page_.width, margin_},
                            job_.wording.say("cover.spine") == "up" ? 3 : 1);
    }

    const BookSpec& book_;
    const CoverSpec& cover_;
    const std::vector<Chapter>& chapters_;
    const Job& job_;
    DrawContext& context_;
    Size page_;
    Length bleed_;
    Palette palette_;
    TypeScale scale_;
    Length margin_;
    Align align_;
    Puzzle motif_;
};

}  // namespace

Length spine_width(const CoverSpec& cover, const Printer& printer, int pages) {
    const auto paper = printer.cover.papers.find(cover.paper);
    if (paper != printer.cover.papers.end()) {
        return paper->second * pages + printer.cover.spine_extra;
    }
    if (cover.spine) {
        return *cover.spine;
    }
    throw Error(fmt::format("{} publishes no formula for the spine", printer.name),
                fmt::format("ask them for the spine of {} pages on your paper, and pass it as "
                            "--spine or add it: `cover: {{spine: 0.25in}}`",
                            pages),
                cover.place);
}

Rect barcode_space(Size page, const Printer& printer) {
    const Size size = printer.cover.barcode;
    return {page.width - inch(0.25) - size.width, page.height - inch(0.25) - size.height,
            size.width, size.height};
}

Page make_front_cover(const BookSpec& book, const CoverSpec& cover,
                      const std::vector<Chapter>& chapters, Edition& edition) {
    Page page = Page::plain(at_place(
        cover.place, [&] { return CoverPainter(book, cover, chapters, edition).paint_front(); }));
    page.is_cover = true;
    return page;
}

Output make_cover(const BookSpec& book, const CoverSpec& cover,
                  const std::vector<Chapter>& chapters, int pages, Edition& edition) {
    const Printer& printer = edition.job().printer;
    const Length spine = spine_width(cover, printer, pages);
    return at_place(cover.place, [&] {
        Frame spread = CoverPainter(book, cover, chapters, edition)
                           .paint(spine, pages >= printer.cover.spine_text_from);
        Page sheet = on_sheet(std::move(spread), printer, printer.cover.bleed);
        sheet.is_cover = true;
        return Output{"cover", Part::Cover, edition.document({sheet}), {FileFormat::Pdf}, ""};
    });
}

}  // namespace gridpress
