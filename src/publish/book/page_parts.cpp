// These are the parts of a page of grids that are not grids: its banner and its layout's areas.
#include <algorithm>

#include "layout/engine.hpp"
#include "publish/book/matter.hpp"
#include "publish/sentences.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

constexpr double kPanelTint = 0.1;
/// This is a share of the size of the book's text.
constexpr double kSmallestAreaText = 0.72;

struct NamedRules {
    std::string name;
    std::string rules;

    bool operator==(const NamedRules&) const = default;
};

/// A first sentence that all the kinds share is said only once.
Prose rules_prose(const std::vector<NamedRules>& kinds, const Wording& wording) {
    Prose text{{.type = ProseBlock::Type::Heading, .runs = {{wording.say("book.how-to-play")}}}};
    const std::string& first = kinds.front().rules;
    const std::size_t stop = first.find(". ");
    std::string shared = stop == std::string::npos ? first : first.substr(0, stop + 1);
    if (std::ranges::all_of(kinds,
                            [&](const auto& kind) { return kind.rules.starts_with(shared); })) {
        text.push_back({.runs = {{shared}}});
    } else {
        shared.clear();
    }
    for (const NamedRules& kind : kinds) {
        if (const std::string own(trimmed(kind.rules.substr(shared.size()))); !own.empty()) {
            text.push_back({.runs = {{kind.name + ". ", true}, {own}}});
        }
    }
    return text;
}

}  // namespace

Length Matter::banner_room() const {
    return scale_.subheading * 2.7;
}

content::Block Matter::banner(const ChapterTitle& title) const {
    Typesetter& type = context_.type();
    const Length height = scale_.subheading * 2;
    const Length padding = height * 0.35;
    Frame band{.size = {body_.width, height}};
    band.add(Block{{{}, {}, body_.width, height}, context_.theme().accents.headings});
    Length right = body_.width - padding;
    if (!title.second.empty()) {
        const Frame level = context_.line(title.second, Face::Label, scale_.text, Ink::white());
        right -= level.size.width;
        band.place(level, {right, (height - level.size.height) / 2});
        right -= padding;
    }
    const TextStyle style = context_.style(Face::Heading, scale_.subheading * 1.15, Ink::white());
    const Frame name = fitted(type, title.main, style, {right - padding, 1, scale_.small});
    band.place(name, {padding, (height - name.size.height) / 2});
    return content::drawing(std::move(band));
}

Size Matter::inside_panel(Size area, bool is_tinted) const {
    const Length padding = is_tinted ? scale_.text * 1.1 : Length();
    return {area.width - padding * 2, area.height - padding * 2};
}

content::Block Matter::on_panel(content::Block words, Size area, bool is_tinted) const {
    const Size inside = inside_panel(area, is_tinted);
    const Length padding = (area.width - inside.width) / 2;
    content::Areas panel{area};
    if (is_tinted) {
        const Block tint{{{}, {}, area.width, area.height}, context_.shading(kPanelTint)};
        // What the text leaves of the panel is ruled for the reader's working.
        Lines ruling{.weight = context_.weight(pt(0.3))};
        const Length pitch = scale_.text * 2;
        const Length end_of_text = padding + measure(context_.type(), words, inside.width).height;
        for (Length level = area.height - padding; level > end_of_text + pitch; level -= pitch) {
            ruling.segments.push_back({{padding, level}, {area.width - padding, level}});
        }
        panel.areas.push_back({{}, content::drawing({.size = area, .items = {tint, ruling}})});
    }
    panel.areas.push_back(
        {{padding, padding}, std::move(words).wide(inside.width).high(inside.height)});
    return panel;
}

std::optional<content::Block> Matter::fitted_prose(const Prose& text, Size room) const {
    for (const double share : {0.88, 0.8, kSmallestAreaText}) {
        const Length size = context_.size(scale_.text * share);
        content::Block words = prose(text, size);
        if (room.width > size * 8 &&
            measure(context_.type(), words, room.width).height <= room.height) {
            return words;
        }
    }
    return std::nullopt;
}

content::Block Matter::text_area(const Prose& text, Size area, bool is_tinted) const {
    // A text that is too long is left to the layout engine, which says by how much.
    content::Block words =
        fitted_prose(text, inside_panel(area, is_tinted))
            .value_or(prose(text, context_.size(scale_.text * kSmallestAreaText)));
    words.name = "the text that starts `" + excerpt(text.front().text()) + "`";
    words.place = text.front().place;
    return on_panel(std::move(words), area, is_tinted);
}

std::optional<content::Block> Matter::rules_area(const std::vector<const StyledPuzzle*>& puzzles,
                                                 Size area, bool is_tinted) const {
    std::vector<NamedRules> kinds;
    for (const StyledPuzzle* styled : puzzles) {
        const NamedRules kind{kind_title(styled->puzzle, wording_),
                              rules_for(styled->puzzle, "short", wording_,
                                        symbols_in_rules(styled->puzzle, styled->symbols))};
        if (std::ranges::count(kinds, kind) == 0) {
            kinds.push_back(kind);
        }
    }
    // A short rule may lean on the shared sentence, as in "So must each diagonal", so it comes
    // first.
    std::ranges::stable_sort(kinds, {}, [](const NamedRules& kind) { return kind.rules.size(); });
    auto words = fitted_prose(rules_prose(kinds, wording_), inside_panel(area, is_tinted));
    if (!words) {
        return std::nullopt;
    }
    return on_panel(std::move(*words), area, is_tinted);
}

content::Block Matter::area_heading(const std::string& key) const {
    return display(wording_.say(key), Face::Heading, scale_.text * 1.1, 1);
}

content::Block Matter::picture_area(const std::shared_ptr<const Picture>& picture,
                                    Size area) const {
    const content::Column centred{
        {picture_within(picture, area).aligned(Align::Centre).stretched(0.5)}};
    return content::Block(centred).wide(area.width).high(area.height);
}

content::Block Matter::notes_area(Size area) const {
    if (area.width < scale_.text * 7 || area.height < scale_.text * 4) {
        return content::Space();
    }
    return ruled_notes(area, scale_.text * 1.1, scale_.text * 2);
}

}  // namespace gridpress
