#include "publish/daily/panel_parts.hpp"

#include <algorithm>

#include "layout/engine.hpp"
#include "publish/daily/prizes.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"

namespace gridpress {
namespace {

constexpr double kLeading = 1.25;
/// In type sizes: the distance between a jotter's lines.
constexpr double kJotterPitch = 2.1;

ManifestGrid with_prize(ManifestGrid entry, const Prize& prize, Date date) {
    if (prize.is_offered()) {
        entry.solution_due = date_text(solution_due(date, prize.solution_days));
        entry.prize_cells = prize.cells;
    }
    return entry;
}

}  // namespace

PanelParts::PanelParts(const DailySpec& daily, Edition& edition, Date date, Length text)
    : daily_(daily),
      edition_(edition),
      context_(edition.context()),
      wording_(edition.wording()),
      date_(date),
      text_(context_.size(text)) {}

Size PanelParts::size_of(const content::Block& block, Length width) const {
    return measure(context_.type(), block, width);
}

std::string PanelParts::url_of(const Paper& paper, std::size_t index) const {
    return paper.puzzles[index].prize.is_offered()
               ? ""
               : edition_.qr_url(edition_.dated(date_, paper.label_of(index), {}));
}

Panel PanelParts::puzzle_panel(const Paper& paper, std::size_t index, bool has_code) const {
    const StyledPuzzle& styled = paper.puzzles[index];
    Captions captions = edition_.level_captions(styled.puzzle);
    captions.label = wording_.say("daily.number", {{"n", paper.label_of(index)}});
    captions.label_is_number = false;
    captions.url = has_code ? url_of(paper, index) : "";
    return Edition::panel(styled, Role::Puzzle, captions, text_ * 1.2);
}

std::optional<content::Block> PanelParts::puzzle(const Paper& paper, std::size_t index, Size room,
                                                 bool has_code) const {
    const StyledPuzzle& styled = paper.puzzles[index];
    Panel panel = puzzle_panel(paper, index, has_code);
    const Length cell = panel_cell_to_fit(context_, panel, room);
    if (cell < least_cell_for(context_, panel, Purpose::Solving)) {
        return std::nullopt;
    }
    const ManifestGrid entry{.role = Role::Puzzle,
                             .date = date_text(date_),
                             .number = paper.number,
                             .restarts_numbers = paper.restarts_numbers};
    return grid_block(edition_, std::move(panel), styled.puzzle,
                      with_prize(entry, styled.prize, paper.date), cell);
}

Panel PanelParts::solution_panel(const SolvedPuzzle& solved) const {
    std::string label =
        wording_.say("daily.solution", {{"date", wording_.date("date.short", solved.date)}});
    // The number has a line of its own, so that the headings of a row are equally high.
    if (solved.number > 0) {
        const std::string& title = solved.styled.title;
        label = wording_.say("daily.number", {{"n", solved.label}}) +
                (title.empty() ? "" : " " + title) + "\n" + label;
    } else if (solved.label != "0") {
        label += " (" + solved.label.substr(solved.label.size() - 1) + ")";
    }
    const Length size = context_.size(std::min(text_, pt(8)));
    return Edition::panel(solved.styled, Role::Answer, {.label = label, .label_is_number = false},
                          size);
}

Length PanelParts::least_solution_width(const SolvedPuzzle& solved) const {
    return size_of(solution(solved, Length()), kAnyHeight).width;
}

content::Block PanelParts::solution(const SolvedPuzzle& solved, Length width) const {
    Panel panel = solution_panel(solved);
    const Length cell = std::max(least_cell_for(context_, panel, Purpose::Checking) * 1.04,
                                 panel_cell_to_fit(context_, panel, {width, kAnyHeight}));
    const ManifestGrid entry{.role = Role::Answer,
                             .date = date_text(date_),
                             .solves = date_text(solved.date),
                             .upside_down = daily_.upside_down,
                             .number = solved.number};
    content::Block grid = grid_block(edition_, std::move(panel), solved.styled.puzzle,
                                     with_prize(entry, solved.styled.prize, solved.date), cell);
    grid.is_upside_down = daily_.upside_down;
    return grid;
}

content::Paragraph PanelParts::rules(const StyledPuzzle& styled, bool names_kind) const {
    std::vector<Span> spans{{rules_for(styled.puzzle, "short", wording_, styled.symbols)}};
    if (names_kind) {
        spans.insert(spans.begin(), {kind_title(styled.puzzle, wording_) + ". ", Face::Bold});
    }
    return {spans, text_, Ink::black(), kLeading};
}

content::Paragraph PanelParts::prize_terms(const Paper& paper, std::size_t index) const {
    const std::string terms =
        prize_text(paper.puzzles[index], paper.date, paper.label_of(index), wording_);
    return {{{terms}}, text_, Ink::black(), kLeading};
}

content::Block PanelParts::prize_box(const Paper& paper, std::size_t index, Length width) const {
    const Length padding = text_ * 0.8;
    const Length inner = width - padding * 2;
    std::string heading = wording_.say("prize.title");
    if (paper.puzzles.size() > 1) {
        heading += " · " + wording_.say("daily.number", {{"n", paper.label_of(index)}});
    }
    const content::Column words{
        {content::paragraph(heading, context_.style(Face::Heading, text_ * 1.3, Ink::black())),
         content::Block(prize_terms(paper, index)).above(text_ * 0.45)}};
    const Size size{width, size_of(words, inner).height + padding * 2};
    Frame ground{.size = size};
    ground.add(Block{{{}, {}, size.width, size.height}, context_.shading(0.12)});
    return content::Areas{size,
                          {{{}, content::drawing(std::move(ground))},
                           {{padding, padding}, content::Block(words).wide(inner)}}};
}

content::Block PanelParts::sponsor(Size room) const {
    const TextStyle style = context_.style(Face::Text, text_);
    if (!daily_.logo) {
        return daily_.sponsor.empty()
                   ? content::Block(content::Column())
                   : content::paragraph(daily_.sponsor, style).aligned(Align::Right);
    }
    const Length most_width = daily_.sponsor.empty() ? room.width : room.width * 0.6;
    const Size logo = daily_.logo->size_within({most_width, room.height});
    Frame picture{.size = logo};
    picture.add(Image{daily_.logo, {{}, {}, logo.width, logo.height}});
    const Length words_width = room.width - logo.width - text_;
    content::Block words = content::Column();
    if (!daily_.sponsor.empty()) {
        words = content::paragraph(daily_.sponsor, style).aligned(Align::Right).wide(words_width);
    }
    const Length words_height = size_of(words, room.width).height;
    const Length height = std::max(logo.height, words_height);
    return content::Areas{{room.width, height},
                          {{{{}, (height - words_height) / 2}, std::move(words)},
                           {{room.width - logo.width, (height - logo.height) / 2},
                            content::drawing(std::move(picture)).called("the logo")}}};
}

content::Block PanelParts::credit() const {
    const std::string& words = daily_.credit.empty() ? edition_.job().author : daily_.credit;
    if (words.empty()) {
        return content::Column();
    }
    // The space keeps the tails of the letters inside the panel.
    return content::Column{
        {content::paragraph(words, context_.style(Face::Text, text_ * 0.85)).aligned(Align::Right),
         content::Space{text_ * 0.1}}};
}

content::Block PanelParts::rule(Length weight) const {
    return content::Rule{context_.weight(weight)};
}

bool PanelParts::holds_jotter(Size room) const {
    return room.height >= text_ * (1.2 + kJotterPitch) && room.width >= text_ * 7;
}

content::Block PanelParts::jotter(Size room, bool is_headed) const {
    if (!holds_jotter(room)) {
        return content::Space{std::max(Length(), room.height)};
    }
    Frame frame{.size = room};
    Frame word = context_.line(wording_.say("book.notes"), Face::Label, text_);
    Lines lines{.weight = context_.weight(pt(0.3)), .ink = Ink::tint(0.45)};
    const Length half = lines.weight / 2;
    const Length first = word.baseline;
    const Length depth = room.height - half - first;
    const int count = std::max(1, static_cast<int>(depth / (text_ * kJotterPitch)));
    for (int line = 0; line <= count; ++line) {
        const Length level = first + depth * line / count;
        const Length start = line == 0 && is_headed ? word.size.width + text_ * 0.5 : half;
        if (start < room.width - half) {
            lines.segments.push_back({{start, level}, {room.width - half, level}});
        }
    }
    if (is_headed) {
        frame.place(std::move(word), {});
    }
    frame.add(lines);
    return content::drawing(std::move(frame)).called("the room for notes");
}

}  // namespace gridpress
