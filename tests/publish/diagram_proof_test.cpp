// Each test damages a diagram, or the manifest's account of it, and sees preflight catch that.
#include <fmt/core.h>

#include "formats/manifest.hpp"
#include "model/diagram.hpp"
#include "support/edited_book.hpp"

namespace gridpress::test {
namespace {

/// A book whose first page is a lesson.
class GoodLesson : public EditedBook {
public:
    explicit GoodLesson(const std::string& lesson = "x-wing")
        : EditedBook(fmt::format(
              "product: book\nseed: 1\ncatalogue: none\nsections: [{{lesson: {}}}, {{count: 1}}]\n"
              "parts: {{title: no, copyright: no, contents: no, how_to_play: no, openers: no, "
              "answers: no}}\n",
              lesson)) {}

    /// Changes what the manifest says of the first diagram.
    void misdescribe(const std::function<void(Diagram&)>& change) {
        Manifest manifest = read_manifest(folder() / "out/manifest.json");
        Diagram diagram = *manifest.grids.at(0).diagram;
        change(diagram);
        manifest.grids[0].diagram = std::make_shared<const Diagram>(diagram);
        folder().put("out/manifest.json", manifest_text(manifest));
    }

    void expect(const std::string& cause) { EditedBook::expect("page 1: diagram ", cause); }
};

}  // namespace

TEST_CASE_METHOD(GoodLesson, "a good diagram passes, though written again") {
    set_content(1, content(1));
    misdescribe([](Diagram& /*diagram*/) {});
    CHECK(preflight().code == 0);
}

TEST_CASE_METHOD(GoodLesson, "a diagram that has lost a mark is caught") {
    SECTION("a tint") {
        edit(1, R"(re\s+f)", "re n");
        expect("the shading of");
    }
    SECTION("a ring") {
        edit(1, R"((c\s+h\s+[\d.]+\s+[\d.]+\s+m\s+)S)", "$1n");
        expect("a ring in");
    }
    SECTION("a stroke") {
        edit(1, R"((w\s+[\d.]+\s+[\d.]+\s+m\s+[\d.]+\s+[\d.]+\s+l\s+)S)", "$1n");
        expect("a stroke through a pencil mark");
    }
}

TEST_CASE_METHOD(GoodLesson, "a diagram that differs from its description is caught") {
    SECTION("it prints a pencil mark too many") {
        misdescribe([](Diagram& diagram) { diagram.notes.erase(diagram.notes.begin()); });
        expect("that it should not have");
    }
    SECTION("it lacks a link") {
        misdescribe([](Diagram& diagram) {
            diagram.links.push_back({diagram.ringed_notes.at(0), diagram.ringed_notes.at(1), true});
        });
        expect("the strong link from");
    }
    SECTION("it has other labels") {
        misdescribe([](Diagram& diagram) { diagram.has_plain_labels = true; });
        expect("is not labelled");
    }
}

TEST_CASE_METHOD(GoodLesson, "a diagram that contradicts the solution is caught") {
    SECTION("it strikes a true digit, as two corners of an X-wing are") {
        misdescribe([](Diagram& diagram) { diagram.struck = diagram.ringed_notes; });
        expect("has the solution's digit ruled out");
    }
    SECTION("it names a cell outside the grid") {
        misdescribe([](Diagram& diagram) { diagram.shaded.push_back(200); });
        expect("it is not a diagram of its record");
    }
}

}  // namespace gridpress::test
