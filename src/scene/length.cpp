#include "scene/length.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

constexpr Length kLongest = inch(200);

std::string compact(std::string_view text) {
    return joined(words_of(lowered(replaced(text, "\u00A0", " "))), "");
}

std::string_view unit_of(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of("0123456789.,"), text.size()));
}

}  // namespace

Length parse_length(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Length>, 5> kUnits{
        {{"mm", mm(1)}, {"cm", mm(10)}, {"in", inch(1)}, {"pt", pt(1)}, {"pc", pt(12)}}};
    const std::string typed = compact(text);
    const std::string_view unit = unit_of(typed);
    const auto number = parse_decimal(typed.substr(0, typed.size() - unit.size()));
    if (number && unit.empty()) {
        throw Error(fmt::format("the length `{}` has no unit", excerpt(text)),
                    fmt::format("write {0}mm, {0}cm, {0}in, {0}pt or {0}pc", excerpt(typed)));
    }
    for (const auto& [name, length] : kUnits) {
        if (!number || unit != name) {
            continue;
        }
        if (length * *number > kLongest) {
            throw Error(fmt::format("`{}` is past the limit of 200 in", excerpt(text)),
                        "check the unit");
        }
        return length * *number;
    }
    throw Error(fmt::format("`{}` is not a length", excerpt(text)),
                "write a number and a unit (mm, cm, in, pt or pc), such as 7cm");
}

Size parse_size(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Size>, 6> kNamed{
        {{"a3", {mm(297), mm(420)}},
         {"a4", {mm(210), mm(297)}},
         {"a5", {mm(148), mm(210)}},
         {"a6", {mm(105), mm(148)}},
         {"letter", {inch(8.5), inch(11)}},
         {"legal", {inch(8.5), inch(14)}}}};
    const std::string typed = replaced(compact(text), "×", "x");
    for (const auto& [name, size] : kNamed) {
        if (typed == name) {
            return size;
        }
    }
    const Strings sides = split(typed, 'x');
    if (sides.size() != 2) {
        throw Error(fmt::format("unknown page size `{}`", excerpt(text)),
                    "write a4, a5, letter, legal, or a size such as 6x9in or 148x210mm");
    }
    if (unit_of(sides[1]).empty()) {
        throw Error(fmt::format("the size `{}` has no unit", excerpt(text)),
                    fmt::format("write {0}in, {0}cm or {0}mm", excerpt(typed)));
    }
    const std::string width =
        unit_of(sides[0]).empty() ? sides[0] + std::string(unit_of(sides[1])) : sides[0];
    return {parse_length(width), parse_length(sides[1])};
}

std::string length_text(Length length) {
    return fmt::format("{:g} mm", std::round(length.millimetres() * 10) / 10);
}

std::string size_text(Size size) {
    return fmt::format("{:.0f}x{:.0f} mm", size.width.millimetres(), size.height.millimetres());
}

bool nearly_equal(Size one, Size other) {
    return std::abs((one.width - other.width).points()) < 1 &&
           std::abs((one.height - other.height).points()) < 1;
}

}  // namespace gridpress
