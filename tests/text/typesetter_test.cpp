#include "text/typesetter.hpp"

#include "config/looks.hpp"
#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("a script's font is opened only when a text needs it") {
    FontSet fonts = load_theme("classic").fonts;
    for (ScriptFonts& script : fonts.scripts) {
        script.regular.path = "no-such-" + script.script + ".ttf";
    }
    Typesetter type(fonts);
    CHECK(type.line("Łucja Ада", {.size = pt(10)}).size.width > pt(30));
    CHECK_HAS(refusal([&] { type.line("אלון", {.size = pt(10)}); }), "no-such-Hebr.ttf");
}

TEST_CASE("right-to-left text starts at the right") {
    Typesetter type(load_theme("classic").fonts);
    std::string from_the_left;
    for (const Item& item : type.line("אב גד 4B", {.size = pt(10)}).items) {
        from_the_left += std::get<GlyphRun>(item).text;
    }
    CHECK(from_the_left == "4B \u05D3\u05D2 \u05D1\u05D0");
}

TEST_CASE("a line grows for marks that reach far, and not for Latin accents") {
    Typesetter type(load_theme("ink-saver").fonts);
    const TextStyle style{.size = pt(10)};
    CHECK(type.line("Égypte", style).size.height.points() == Approx(10));
    CHECK(type.line("لؤي", style).size.height > pt(11));
}

}  // namespace gridpress::test
