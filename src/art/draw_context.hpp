#pragma once

#include <algorithm>
#include <optional>

#include "scene/printer.hpp"
#include "scene/theme.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

/// What all drawing needs: the theme, held to the printer's minimums, and its fonts.
class DrawContext {
public:
    DrawContext(Theme theme, Minimums least, double most_tint, JobInks inks = {})
        : theme_(std::move(theme)),
          least_(least),
          most_tint_(most_tint),
          inks_(std::move(inks)),
          type_(theme_.fonts, theme_.typography) {}

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const Minimums& least() const { return least_; }
    [[nodiscard]] const JobInks& inks() const { return inks_; }
    Typesetter& type() { return type_; }

    /// Large print has no italics.
    [[nodiscard]] bool is_large_print() const { return least_.type >= kLeastLargePrint; }
    [[nodiscard]] Length weight(Length wanted) const { return std::max(wanted, least_.line); }
    [[nodiscard]] Length size(Length wanted) const { return std::max(wanted, least_.type); }
    [[nodiscard]] Ink tint(double wanted) const {
        return Ink::tint(std::min(std::max(wanted, least_.tint), most_tint_));
    }
    /// Returns a tint for a shaded cell or panel, which has colour if the job and the theme do.
    [[nodiscard]] Ink shading(double wanted) const;
    [[nodiscard]] Face face(Face wanted) const {
        if (!is_large_print() || wanted < Face::Italic) {
            return wanted;
        }
        return wanted == Face::Italic ? Face::Text : Face::Bold;
    }
    /// Unless an ink is given, a heading has the theme's and all other text is black.
    [[nodiscard]] TextStyle style(Face wanted, Length type_size,
                                  std::optional<Ink> ink = {}) const {
        const Ink usual = wanted == Face::Heading ? theme_.accents.headings : Ink::black();
        return {face(wanted), size(type_size), ink.value_or(usual)};
    }
    Frame line(const std::string& text, Face wanted, Length type_size,
               std::optional<Ink> ink = {}) {
        return type_.line(text, style(wanted, type_size, ink));
    }

private:
    Theme theme_;
    Minimums least_;
    double most_tint_;
    JobInks inks_;
    Typesetter type_;
};

}  // namespace gridpress
