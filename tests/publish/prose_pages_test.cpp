#include <algorithm>

#include <fmt/core.h>

#include "config/looks.hpp"
#include "support/built_files.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kLetterBook =
    "product: book\ntitle: Letters\nseed: 4\ncatalogue: none\nintroduction: letter.md\n"
    "parts: {half_title: false, title: false, copyright: false, contents: false}\n"
    "sections: [{kind: classic, size: 4, level: easy, count: 2}]\n";
constexpr int kLetterPage = 1;

std::vector<PrintedGlyph> glyphs_on_letter(const Folder& folder) {
    return pages_of(folder / "out/interior.pdf").at(kLetterPage - 1).glyphs;
}

}  // namespace

TEST_CASE("a text places a QR code that scans, and a puzzle and its answer that are read back") {
    Folder folder;
    const std::string kind = GENERATE("classic", "killer");
    folder.put("own.jsonl", run({"generate", "--kind", kind, "--size", "6", "--seed", "9"}).out);
    folder.put("letter.md",
               "![](qr:https://example.org/review \"Tell us\")\n\n"
               "![](puzzle:own.jsonl \"The editor's own\")\n\n![](answer:own.jsonl)\n");
    folder.build(kLetterBook);
    CHECK_HAS(
        shell(fmt::format("cd '{}' && pdftoppm -r 100 -f {} -singlefile -png out/interior.pdf page "
                          "&& zbarimg -q page.png",
                          folder / "", kLetterPage))
            .out,
        "QR-Code:https://example.org/review");
    CHECK_HAS(folder.read("out/manifest.json"), "The editor's own");
    CHECK(run({"preflight", folder / "out"}).code == 0);
}

TEST_CASE("a text's puzzle must be one, and sound") {
    Folder folder;
    folder.put("letter.md", "Try this.\n\n![](puzzle:own.txt)\n");
    folder.put("own.txt", "1" + std::string(80, '.'));
    Run result = folder.try_build(kLetterBook);
    CHECK(result.code == 1);
    CHECK_HAS(result.err, "letter.md:3: the puzzle in ");
    folder.put("own.txt", run({"generate", "--count", "2", "--seed", "9"}).out);
    result = folder.try_build(kLetterBook);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "holds 2 puzzles");
}

TEST_CASE("a job chooses hyphenation and justification, and large print has no hyphens") {
    Folder folder;
    std::string text;
    for (int i = 0; i < 6; ++i) {
        text +=
            "Considerable concentration distinguishes uncharacteristically experienced solvers. ";
    }
    folder.put("letter.md", text);
    const auto [keys, has_hyphens] = GENERATE(table<std::string, bool>({
        {"justify: true", true},
        {"justify: true\nhyphenate: false", false},
        {"justify: true\nlayout: large-print\npage: a4", false},
    }));
    folder.build(kLetterBook + keys);
    CHECK((std::ranges::count(glyphs_on_letter(folder), "-", &PrintedGlyph::text) > 0) ==
          has_hyphens);
    CHECK_HAS(folder.try_build(kLetterBook + std::string("hyphenate: lost.dic")).err,
              "lost.dic are missing");
}

TEST_CASE("a right-to-left paragraph and its bullets stand at the right margin") {
    Folder folder;
    folder.put("letter.md", "אב\n\n- גד\n");
    folder.build(kLetterBook + std::string("page: 6x9in"));
    int found = 0;
    for (const PrintedGlyph& glyph : glyphs_on_letter(folder)) {
        if (glyph.text == "א" || glyph.text == "ג" || glyph.text == "•") {
            CHECK(glyph.centre.x > inch(5));
            ++found;
        }
    }
    CHECK(found == 3);
}

TEST_CASE("a font whose licence forbids embedding draws a warning") {
    Folder folder;
    folder.put("letter.md", "Hello.");
    std::string font =
        file_text(load_theme("classic").fonts.faces.at(static_cast<int>(Face::Text)).path);
    folder.put("open.ttf", font);
    // The table's entry in the font's directory gives its offset in its ninth to twelfth bytes.
    std::size_t table = 0;
    for (const char byte : font.substr(font.find("OS/2") + 8, 4)) {
        table = table * 256 + static_cast<unsigned char>(byte);
    }
    font.at(table + 9) = 2;
    folder.put("closed.ttf", font);
    const auto said = [&](const std::string& file) {
        return folder.try_build(kLetterBook + ("fonts: {text: " + file + "}")).err;
    };
    CHECK_HAS(said("closed.ttf"), "licence forbids embedding");
    CHECK(said("open.ttf").find("licence") == std::string::npos);
}

}  // namespace gridpress::test
