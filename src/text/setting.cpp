#include "text/setting.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <hb.h>
#include <pango/pango.h>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

constexpr double kTitleLeading = 1.16;

bool fits(const std::vector<Frame>& lines, Length width, std::size_t most_lines) {
    return lines.size() <= most_lines &&
           std::all_of(lines.begin(), lines.end(),
                       [&](const Frame& line) { return line.size.width <= width + pt(0.01); });
}

Frame stacked_at(std::vector<Frame> lines, const std::vector<Length>& starts, Length width,
                 double leading) {
    Frame frame{.size = {width, {}}, .baseline = lines.empty() ? Length() : lines.front().baseline};
    Length top;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Length height = lines[i].size.height;
        frame.size.height = top + height;
        frame.place(std::move(lines[i]), {starts[i], top});
        top += height * leading;
    }
    return frame;
}

}  // namespace

bool is_right_to_left(const std::string& text) {
    for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        if (const gunichar character = g_utf8_get_char(at); g_unichar_isalpha(character) != FALSE) {
            const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
            return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
        }
    }
    return false;
}

Length offset_for(Align align, Length width, Length room) {
    return align == Align::Left ? Length() : (room - width) / (align == Align::Centre ? 2 : 1);
}

std::vector<Length> line_starts(const std::vector<Frame>& lines, const std::string& text,
                                Length width, Align align) {
    if (align == Align::Left && is_right_to_left(text)) {
        align = Align::Right;
        width = {};
        for (const Frame& line : lines) {
            width = std::max(width, line.size.width);
        }
    }
    std::vector<Length> starts;
    starts.reserve(lines.size());
    for (const Frame& line : lines) {
        starts.push_back(offset_for(align, line.size.width, width));
    }
    return starts;
}

Frame stacked(std::vector<Frame> lines, Length width, Align align, double leading) {
    const std::vector<Length> starts = line_starts(lines, "", width, align);
    return stacked_at(std::move(lines), starts, width, leading);
}

std::string text_of(const std::vector<Span>& spans) {
    std::string text;
    for (const Span& span : spans) {
        text += span.text;
    }
    return text;
}

Frame fitted(Typesetter& type, const std::string& text, TextStyle style, const Fit& fit) {
    style.size = std::max(style.size, fit.least_size);
    if (Frame line = type.line(text, style);
        line.size.width <= fit.width && text.find('\n') == std::string::npos) {
        return stacked({std::move(line)}, fit.width, fit.align, 1);
    }
    std::string words = text;
    const auto broken = [&](Length width, bool whole_words) {
        return type.lines({{words, style.face}}, style.size, style.ink, width, whole_words);
    };
    std::vector<Frame> lines = broken(fit.width, true);
    while (!fits(lines, fit.width, fit.most_lines) && style.size > fit.least_size) {
        style.size = std::max(style.size * 0.94, fit.least_size);
        lines = broken(fit.width, true);
    }
    if (!fits(lines, fit.width, fit.most_lines)) {
        lines = broken(fit.width, false);
    }
    if (!fits(lines, fit.width, fit.most_lines)) {
        throw Error(fmt::format("`{}` does not fit in {} of {} at {:g} pt", excerpt(text),
                                counted(fit.most_lines, "line"), length_text(fit.width),
                                style.size.points()),
                    "shorten it, or give it more room");
    }
    // A closing remark in brackets starts a line, and is not divided between two.
    if (const std::size_t bracket = text.rfind(" (");
        lines.size() > 1 && bracket != std::string::npos && text.ends_with(')')) {
        words[bracket] = '\n';
        if (std::vector<Frame> apart = broken(fit.width, true);
            fits(apart, fit.width, fit.most_lines)) {
            lines = std::move(apart);
        } else {
            words = text;
        }
    }
    for (Length width = fit.width * 0.95; lines.size() > 1; width = width * 0.95) {
        std::vector<Frame> narrower = broken(width, true);
        if (!fits(narrower, width, lines.size())) {
            break;
        }
        lines = std::move(narrower);
    }
    const std::vector<Length> starts = line_starts(lines, text, fit.width, fit.align);
    return stacked_at(std::move(lines), starts, fit.width, kTitleLeading);
}

}  // namespace gridpress
