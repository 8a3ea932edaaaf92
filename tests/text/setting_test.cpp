#include "text/setting.hpp"

#include "config/looks.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kSentence =
    "Fill the grid so that every row, column and box holds each of the digits exactly once.";

struct WithTypesetter {
    Typesetter type{load_theme("classic").fonts};
};

}  // namespace

TEST_CASE_METHOD(WithTypesetter, "a sum or a name such as X-wing is not divided") {
    for (const std::string term : {"?+6+1", "3 + 4 = 7", "XY-wing"}) {
        const std::vector<Span> spans{{"Now look at the " + term + " once more."}};
        for (int width = 50; width < 130; width += 2) {
            Strings lines;
            for (const Frame& line : type.lines(spans, pt(10), {}, pt(width))) {
                lines.push_back(text_in(line));
            }
            for (const ProseLine& line : type.prose(spans, pt(10), {}, pt(width), false)) {
                lines.push_back(text_in(line.frame));
            }
            INFO(joined(lines, "|"));
            CHECK(std::ranges::count_if(lines, [&](const std::string& line) {
                      return line.find(term) != std::string::npos;
                  }) == 2);
        }
    }
}

TEST_CASE_METHOD(WithTypesetter, "a title that is too long breaks before its brackets") {
    const Frame title =
        fitted(type, "XV Sudoku (every V, every X)", {Face::Text, pt(10)}, {pt(110), 3, pt(8)});
    const std::vector<GlyphRun> lines = runs_in(title);
    REQUIRE(lines.size() == 2);
    CHECK(lines.back().text == "(every V, every X)");
}

TEST_CASE_METHOD(WithTypesetter, "a line grows in proportion to its type size") {
    const Frame small = type.line(kSentence, {Face::Text, pt(7)});
    const Frame large = type.line(kSentence, {Face::Text, pt(21)});
    CHECK(large.size.width / small.size.width == Approx(3));
    CHECK(large.size.height == pt(21));
}

TEST_CASE_METHOD(WithTypesetter, "broken lines fit their width and keep every word whole") {
    const Length width = pt(GENERATE(50, 90, 200));
    Strings lines;
    for (const Frame& line : type.lines({{kSentence}}, pt(10), Ink::black(), width)) {
        CHECK(line.size.width <= width + pt(0.01));
        lines.push_back(text_in(line));
    }
    CHECK(lines.size() > 1);
    CHECK(words_of(joined(lines, " ")) == words_of(kSentence));
}

TEST_CASE_METHOD(WithTypesetter, "text is set as it is written, and a missing glyph is an error") {
    const std::string text = "<b>Zoë &amp; Łucja</b>";
    CHECK(text_in(type.line(text, {Face::Text, pt(10)})) == text);
    CHECK_HAS(refusal([&] { type.line("\U00013000", {Face::Text, pt(10)}); }), "font");
}

TEST_CASE_METHOD(WithTypesetter, "centred digits share a baseline") {
    Frame frame;
    for (const char* digit : {"1", "4", "7", "8"}) {
        type.centre(frame, digit, {Face::Given, pt(20)}, {pt(50), pt(50)});
    }
    const std::vector<GlyphRun> runs = runs_in(frame);
    REQUIRE_FALSE(runs.empty());
    const Length baseline = runs.front().glyphs.at(0).origin.y;
    // A digit is about 0.72 of its type size high.
    CHECK(baseline.points() == Approx(57.2).margin(0.3));
    for (const GlyphRun& run : runs) {
        for (const Glyph& glyph : run.glyphs) {
            CHECK(glyph.origin.y == baseline);
        }
    }
}

TEST_CASE_METHOD(WithTypesetter, "a title shrinks to fit, but never under its least size") {
    const TextStyle style{Face::Heading, pt(30)};
    const Frame title = fitted(type, kSentence, style, {pt(250), 2, pt(8)});
    CHECK(title.items.size() == 2);
    const Length size = runs_in(title).at(0).size;
    CHECK(size >= pt(8));
    CHECK(size < pt(30));
    CHECK_HAS(refusal([&] {
                  fitted(type, kSentence, style, {pt(250), 2, pt(20)});
              }),
              "does not fit in 2 lines");
}

}  // namespace gridpress::test
