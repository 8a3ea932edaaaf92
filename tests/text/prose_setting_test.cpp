#include "config/looks.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"
#include "text/quotation_marks.hpp"
#include "text/setting.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kPassage =
    "Considerable concentration distinguishes experienced solvers from enthusiastic beginners, "
    "although patience remains indispensable whenever the possibilities multiply. A pencil helps, "
    "and so does a quiet hour in which nobody asks anything of you.";

Typesetter typesetter_for(const std::string& dictionary, bool justifies = false) {
    const std::string patterns =
        dictionary.empty() ? "" : "/usr/share/hyphen/hyph_" + dictionary + ".dic";
    return Typesetter(load_theme("classic").fonts,
                      {dictionary.empty() ? "en" : dictionary.substr(0, 2), patterns, justifies});
}

std::string broken(Typesetter& type, const std::string& text, Length width) {
    Strings lines;
    for (const ProseLine& line : type.prose({{text}}, pt(10), Ink::black(), width, true)) {
        lines.push_back(text_in(line.frame));
    }
    return joined(lines, "|");
}

}  // namespace

TEST_CASE("words are hyphenated by the patterns of their language") {
    const auto [dictionary, word, width, lines] =
        GENERATE(table<std::string, std::string, double, std::string>({
            {"en_GB", "hyphenation", 42, "hyphen-|ation"},
            {"de_DE", "Rätselbücher", 42, "Rätsel-|bücher"},
            {"fr_FR", "répétition", 30, "répé-|tition"},
            {"pl_PL", "łamigłówka", 38, "łami-|główka"},
            {"es_ES", "solución", 28, "solu-|ción"},
            {"it_IT", "giornale", 28, "gior-|nale"},
        }));
    Typesetter type = typesetter_for(dictionary);
    CHECK(broken(type, word, pt(width)) == lines);
}

TEST_CASE("a soft hyphen prints only at a break, and names and addresses get no hyphen") {
    Typesetter type = typesetter_for("en_GB");
    CHECK(broken(type, "puzzle\u00ADbooks", pt(200)) == "puzzlebooks");
    CHECK(broken(type, "puzzle\u00ADbooks", pt(45)) == "puzzle-|books");
    const std::vector<Frame> title =
        type.lines({{"puzzle\u00ADbooks"}}, pt(10), Ink::black(), pt(45));
    CHECK(text_in(title.at(0)) == "puzzle-");
    CHECK(text_in(type.line("puzzle\u00ADbooks", {.size = pt(10)})) == "puzzlebooks");
    for (const char* whole : {"Northumberland", "subscriptions.example.org"}) {
        CHECK(replaced(broken(type, whole, pt(50)), "|", "") == whole);
    }
}

TEST_CASE("justified lines are flush, but for the last and one that the writer broke") {
    Typesetter type = typesetter_for("en_GB", true);
    const std::vector<ProseLine> lines = type.prose({{std::string("Dear reader,\n") + kPassage}},
                                                    pt(10), Ink::black(), mm(80), true);
    REQUIRE(lines.size() > 4);
    CHECK(lines.front().frame.size.width < mm(30));
    for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
        CHECK(lines[i].frame.size.width.points() == Approx(mm(80).points()));
    }
    CHECK(lines.back().frame.size.width < mm(79));
}

TEST_CASE("no line is too wide and no letter is lost, at any width") {
    Typesetter type = typesetter_for("en_GB", GENERATE(false, true));
    const std::string text =
        std::string(kPassage) + "\n\nhttps://example.org/" + std::string(70, 'w');
    const auto letters = [](const std::string& words) {
        return replaced(replaced(replaced(words, " ", ""), "-", ""), "\n", "");
    };
    for (Length width = pt(20); width < pt(400); width += pt(7.3)) {
        std::string printed;
        for (const ProseLine& line : type.prose({{text}}, pt(10), Ink::black(), width, true)) {
            CHECK(line.frame.size.width < width + pt(0.5));
            printed += text_in(line.frame);
        }
        CHECK(letters(printed) == letters(text));
    }
}

TEST_CASE("prose has ligatures, and labels print letter by letter") {
    Typesetter type = typesetter_for("");
    const Frame prose = type.prose({{"find"}}, pt(10), Ink::black(), mm(50), true).at(0).frame;
    CHECK(runs_in(prose).at(0).glyphs.size() == 3);
    CHECK(text_in(prose) == "find");
    CHECK(runs_in(type.line("find", {.size = pt(10)})).at(0).glyphs.size() == 4);
}

TEST_CASE("letters take the forms of the job's language") {
    const auto glyph_in = [](const std::string& language) {
        Typesetter type(load_theme("classic").fonts, {language});
        return runs_in(type.line("б", {.size = pt(10)})).at(0).glyphs.at(0).index;
    };
    CHECK(glyph_in("sr") != glyph_in("ru"));
}

TEST_CASE("a line that starts with a Latin word keeps its paragraph's direction") {
    Typesetter type = typesetter_for("");
    CHECK(broken(type, "אב\nsudoku גד", mm(50)) == "\u05D1\u05D0|\u05D3\u05D2 sudoku");
}

TEST_CASE("straight quotes become those of the language") {
    const auto [language, typed, printed] = GENERATE(table<std::string, std::string, std::string>({
        {"en-GB", R"("It's 'easy'," she said.)", "“It’s ‘easy’,” she said."},
        {"en-GB", R"('Tis the '90s; the solvers' 6" grid)", "’Tis the ’90s; the solvers’ 6\" grid"},
        {"en-GB", R"("No. 9" and ("9"))", "“No. 9” and (“9”)"},
        {"de", R"("Wie geht's?" und „so“)", "„Wie geht’s?“ und „so“"},
        {"fr", R"(l'"été" et " l'eau ")", "l’«\u202Fété\u202F» et «\u202Fl’eau\u202F»"},
        {"pl", R"("tak")", "„tak”"},
    }));
    std::vector<Span> spans{{typed}, {R"( "x")", Face::Code}};
    curl_quotes(spans, language);
    CHECK(text_of(spans) == printed + R"( "x")");
}

}  // namespace gridpress::test
