// Lessons, first moves, hints and walkthroughs, as a book prints them.
#include <algorithm>
#include <regex>

#include <fmt/core.h>

#include "art/diagram_shapes.hpp"
#include "kinds/judging.hpp"
#include "model/diagram.hpp"
#include "publish/teaching/lesson_topics.hpp"
#include "publish/teaching/material.hpp"
#include "publish/teaching/turning_points.hpp"
#include "publish/teaching/worked_step.hpp"
#include "support/built_files.hpp"

namespace gridpress::test {
namespace {

/// Returns a job that prints little but its sections and the parts that are named.
std::string small_book(const std::string& sections, const std::string& parts = "",
                       const std::string& more = "catalogue: none") {
    return fmt::format(
        "product: book\nseed: 1\npage: a5\n{}\nsections: [{}]\nparts: {{title: no, copyright: no, "
        "contents: no, openers: no, answers: no, {}{}}}\n",
        more, sections, parts.find("how_to_play") == std::string::npos ? "how_to_play: no, " : "",
        parts);
}

std::vector<ManifestGrid> diagrams_in(const Folder& folder, const std::string& name = "out") {
    return grids_as(folder, Role::Diagram, name);
}

}  // namespace

TEST_CASE("a lesson draws its pattern in a puzzle that the book does not set") {
    Folder folder;
    folder.build(small_book("{lesson: x-wing}, {count: 1}"));
    const std::string text = folder.text_of("out/interior.pdf");
    for (const char* part : {"X-wing", "Why it works", "Your turn", "Rule out"}) {
        CHECK_HAS(text, part);
    }
    const std::vector<ManifestGrid> grids = diagrams_in(folder);
    REQUIRE(grids.size() == 2);
    CHECK(grids[0].diagram->pattern.size() == 4);
    CHECK_FALSE(grids[0].diagram->struck.empty());
    // The exercise does not show its own answer.
    CHECK(grids[1].diagram->pattern.empty());
    CHECK(grids[1].diagram->struck.empty());
    CHECK(all_differ({grids[0].puzzle, grids[1].puzzle, puzzle_id(folder.printed().at(0))}));
    CHECK(folder.printed().size() == 1);
}

TEST_CASE("every lesson has a title of its own in every language") {
    for (const char* language : {"en", "fr", "de", "es", "it", "pl"}) {
        const Wording wording(language);
        for (const LessonTopic& topic : lesson_topics()) {
            INFO(language << " " << topic.name);
            CHECK((!topic.technique || wording.has(fmt::format("lesson.{}.title", topic.name))));
        }
    }
}

TEST_CASE("every technique says why it works in every language") {
    for (const char* language : {"en", "fr", "de", "es", "it", "pl"}) {
        const Wording wording(language);
        for (const LessonTopic& topic : lesson_topics()) {
            INFO(language << " " << topic.name);
            CHECK(lesson_prose(topic, "why", wording).empty() == !topic.technique);
        }
    }
}

TEST_CASE("a technique that a simpler one always comes before still has a lesson") {
    Folder folder;
    folder.build(small_book("{lesson: cage-more-combinations}, {count: 1}"));
    CHECK_HAS(folder.text_of("out/interior.pdf"), "Why it works");
    CHECK_FALSE(diagrams_in(folder).at(0).diagram->struck.empty());
}

TEST_CASE("a lesson on rules shows different techniques, and each of some joined rules") {
    const auto techniques_in = [](const std::string& name) {
        TeachingMaterial material;
        Strings names;
        for (const WorkedStep& worked : lesson_on(topic_of({name}), {}, material).examples) {
            names.emplace_back(worked.step.technique.name);
        }
        return names;
    };
    const Strings killer = techniques_in("killer");
    CHECK(killer.size() > 1);
    CHECK(all_differ(killer));
    const std::string both = joined(techniques_in("sandwich+thermo"), " ");
    CHECK_HAS(both, "sandwich-");
    CHECK_HAS(both, "thermo-");
}

TEST_CASE("cells are named with the letters of the book's language") {
    Folder folder;
    const auto text_in = [&](const std::string& more) {
        folder.build(small_book("{count: 1}", "hints: yes", "catalogue: none\n" + more));
        return folder.text_of("out/interior.pdf");
    };
    const std::string french = text_in("language: fr");
    CHECK_HAS(french, "L4C7");
    CHECK_HAS(french, "C1 C2 C3");
    CHECK_FALSE(std::regex_search(french, std::regex(R"(r\dc\d)")));
    CHECK_HAS(text_in("language: de"), "S1 S2 S3");
    // The job's own guide must stay true.
    CHECK_HAS(text_in("language: fr\nwording: {hint.guide: Lisez r4c7 ainsi.}"), "c1 c2 c3");
}

TEST_CASE("a diagram with X and V clues marks no cell with a cross") {
    const auto marks_in = [](const std::string& kind) {
        const Figure figure = figure_of(dealt(kind, "easy"), Role::Puzzle);
        return diagram_shapes({.crossed = {{0, 1}}}, figure, false).at(0).sort;
    };
    CHECK(marks_in("xv") == DiagramShape::Sort::NoEntry);
    CHECK(marks_in("kropki") == DiagramShape::Sort::Cross);
}

TEST_CASE("rules, fleets and overlapping grids have lessons in every language") {
    for (const auto& [language, lesson] : {std::pair{"en", "samurai"},
                                           {"fr", "fleet"},
                                           {"de", "killer"},
                                           {"es", "sandwich"},
                                           {"it", "xy-wing"},
                                           {"pl", "longest-ship"}}) {
        INFO(lesson);
        Folder folder;
        folder.build(small_book(fmt::format("{{lesson: {}}}, {{count: 1}}", lesson),
                                "hints: yes, walkthroughs: all",
                                fmt::format("catalogue: none\nlanguage: {}", language)));
        CHECK(diagrams_in(folder).size() >= 4);
        CHECK(folder.text_of("out/interior.pdf").find('{') == std::string::npos);
    }
}

TEST_CASE("a lesson takes the user's own title and words") {
    Folder folder;
    folder.build(
        small_book("{lesson: hidden-single, title: Step one, text: Look hard.}, {count: 1}"));
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "Step one Look hard.");
    CHECK(text.find("Why it works") == std::string::npos);
}

TEST_CASE("a publication records its lessons' examples, and rebuilds with them") {
    Folder folder;
    const std::string job = small_book("{lesson: pointing}, {count: 1}", "", "catalogue: own.db");
    folder.build(job);
    const std::optional<Publication> first = read_manifest(folder / "out/manifest.json").history;
    REQUIRE(first.has_value());
    CHECK(first->lessons.size() == 2);
    folder.build(job);
    CHECK(read_manifest(folder / "out/manifest.json").history == first);
}

TEST_CASE("faulty lessons and parts are refused at their line") {
    Folder folder;
    const auto fault_of = [&](const std::string& entry, const std::string& parts = "") {
        const Run result = folder.try_build(small_book(entry + "{count: 1}", parts));
        CHECK(result.code == 2);
        CHECK_HAS(result.err, "out.yaml:");
        return result.err;
    };
    CHECK_HAS(fault_of("{lesson: x-wnig}, "), "x-wing");
    CHECK_HAS(fault_of("{lesson: x-wing, count: 2}, "), "both a lesson and a section");
    CHECK_HAS(fault_of("{lesson: x-wing, kind: fleet}, "), "no fleet puzzle has");
    CHECK_HAS(fault_of("{lesson: killer, kind: thermo}, "), "takes no `kind`");
    CHECK_HAS(fault_of("{lesson: x-wing, size: 5}, "), "no 5x5");
    CHECK_HAS(fault_of("", "hints: loud"), "nudges or steps");
    CHECK_HAS(fault_of("", "walkthroughs: [2]"), "no puzzle 2");
    CHECK_HAS(fault_of("", "walkthroughs: some"), "first, all");
}

TEST_CASE("hints come as a nudge, and on a later page as a step with its conclusion") {
    Folder folder;
    const std::string section = "{level: expert, techniques: [x-wing], count: 1}";
    folder.build(small_book(section, "hints: yes"));
    const std::string nudges = folder.text_of("out/interior.pdf", 2);
    CHECK_HAS(nudges, "X-wing. Mark every place where");
    CHECK_HAS(nudges, "easier");
    CHECK(nudges.find("Rule out") == std::string::npos);
    CHECK_HAS(folder.text_of("out/interior.pdf", 3), "Rule out");
    REQUIRE(diagrams_in(folder).size() == 1);
    CHECK(diagrams_in(folder).front().puzzle == puzzle_id(folder.printed().at(0)));

    folder.build(small_book(section, "hints: steps"), "steps");
    CHECK_HAS(folder.text_of("steps/interior.pdf"), "(an X-wing). Rule out");
    CHECK(diagrams_in(folder, "steps").empty());
    folder.build(small_book(section, "hints: nudges"), "nudges");
    CHECK(folder.text_of("nudges/interior.pdf").find("Rule out") == std::string::npos);
}

TEST_CASE("children get simple words, with the names of their pictures") {
    Folder folder;
    const std::string section = "{size: 4, level: easy, symbols: animals, count: 1}";
    folder.build(small_book(section, "hints: yes, how_to_play: yes"));
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "Are you stuck?");
    // The name of a picture may be plural, so it is not the subject of a verb.
    CHECK_HAS(text, "There is just one square for the");
    CHECK(diagrams_in(folder).size() == 3);
    CHECK(diagrams_in(folder).back().drawn_symbols);
    folder.build(small_book(section, "hints: yes", "catalogue: none\nfor_children: no"), "adult");
    CHECK_HAS(folder.text_of("adult/interior.pdf"), "has only one place left");
}

TEST_CASE("a hint for overlapping grids names and draws one of them") {
    Folder folder;
    folder.build(small_book("{kind: twodoku, level: easy, count: 1}", "hints: yes"));
    CHECK_HAS(folder.text_of("out/interior.pdf"), " grid: ");
    CHECK(diagrams_in(folder).at(0).diagram->grid > 0);
}

TEST_CASE("a book of an exact length gives up first moves and diagrams before it fails") {
    Folder folder;
    const std::string section = "{count: 12, layout: two-up}";
    folder.build(small_book(section, "how_to_play: yes, first_moves: no, hints: steps"), "brief");
    const std::string exact =
        fmt::format("catalogue: none\npages: {}", page_count(folder / "brief/interior.pdf"));
    const Run result = folder.build(small_book(section, "how_to_play: yes, hints: yes", exact));
    CHECK_HAS(result.out + result.err, "leaves out the nudges and diagrams");
    CHECK(diagrams_in(folder).empty());
    CHECK(folder.try_build(small_book(section, "how_to_play: yes, hints: diagrams", exact)).code ==
          2);
    folder.build(small_book(section, "how_to_play: yes, hints: yes"), "free");
    CHECK(diagrams_in(folder, "free").size() == 14);
}

TEST_CASE("a wording file of release 0.1 still gets its hints") {
    Folder folder;
    folder.build(small_book("{level: hard, count: 2}", "how_to_play: yes, hints: yes",
                            "catalogue: none\nlanguage: " +
                                source_path("tests/fixtures/wording-0.1/house-style.yaml")));
    CHECK_HAS(folder.text_of("out/interior.pdf"), "Rule out");
    CHECK(diagrams_in(folder).empty());
}

TEST_CASE("a job that is translated by its own phrases gets none of ours for teaching") {
    Folder folder;
    folder.build(small_book("{count: 1}", "how_to_play: yes, hints: yes",
                            "catalogue: none\nwording: {rules.grid: Vul het rooster in.}"));
    CHECK(diagrams_in(folder).empty());
    CHECK(folder.text_of("out/interior.pdf").find("nudge") == std::string::npos);
}

TEST_CASE("a walkthrough draws the chosen puzzles") {
    Folder folder;
    folder.build(small_book("{level: hard, count: 3}", "walkthroughs: [2]"));
    const std::vector<ManifestGrid> grids = diagrams_in(folder);
    REQUIRE_FALSE(grids.empty());
    for (const ManifestGrid& grid : grids) {
        CHECK(grid.label == "2");
        CHECK(grid.puzzle == puzzle_id(folder.printed().at(1)));
    }
}

TEST_CASE("the hint of an easy sandwich is about a sum") {
    Folder folder;
    folder.build(small_book("{kind: sandwich, level: easy, count: 8}"));
    for (const Puzzle& puzzle : folder.printed()) {
        const Path path = path_of(puzzle);
        CHECK_FALSE(is_standard(path.steps.at(hurdles_of(path).at(0)).technique));
    }
}

TEST_CASE("a walkthrough does not count digits among the cells of a separate fleet") {
    Folder folder;
    folder.build(small_book("{kind: battleship, level: easy, count: 1}", "walkthroughs: all"));
    const std::string text = folder.text_of("out/interior.pdf");
    const std::size_t last_digit = text.rfind("only one place");
    const std::size_t first_water = text.find("Water:");
    REQUIRE(last_digit < first_water);
    REQUIRE(first_water != std::string::npos);
    CHECK(text.find("settle", last_digit) > first_water);
}

TEST_CASE("the first moves and the first lesson each say once how cells are named") {
    for (const auto& [sections, parts] :
         {std::pair{"{count: 1}, {kind: diagonal, count: 1}", "how_to_play: yes"},
          {"{lesson: hidden-single}, {lesson: killer}, {count: 1}", ""},
          {"{lesson: killer}, {lesson: hidden-single}, {count: 1}", ""}}) {
        INFO(sections);
        Folder folder;
        folder.build(small_book(sections, parts));
        const std::string text = folder.text_of("out/interior.pdf");
        CHECK_HAS(text, "means");
        CHECK(text.find("means") == text.rfind("means"));
        CHECK(text.find("1. A little later") == std::string::npos);
    }
}

TEST_CASE("a children's book explains its pictures with a square that its grids have") {
    Folder folder;
    folder.build(small_book("{size: 4, level: easy, count: 1}", "hints: words, walkthroughs: all",
                            "catalogue: none\nwording: {step.hidden-single: 'See {cells}.', "
                            "step.naked-single: 'See {cells}.', teach.first-moves: First moves}"));
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "These pictures show");
    CHECK_HAS(text, "r2c3");
    CHECK(text.find("c7") == std::string::npos);
}

TEST_CASE("a children's book does not explain names of cells that it never uses") {
    Folder folder;
    const auto text_with = [&](const std::string& more) {
        folder.build(small_book("{size: 4, level: easy, count: 1}",
                                "hints: words, walkthroughs: all", "catalogue: none\n" + more));
        return folder.text_of("out/interior.pdf");
    };
    const std::string text = text_with("");
    CHECK_HAS(text, "Rows go across");
    CHECK_FALSE(std::regex_search(text, std::regex(R"([rc]\d)")));
    CHECK_HAS(text_with("wording: {simple.guide: Count along.}"), "Count along.");
}

TEST_CASE("a hint about a cage draws the cages") {
    Folder folder;
    folder.build(small_book("{kind: killer, level: easy, count: 2}", "hints: diagrams",
                            "catalogue: none\nprinter: kdp\npages: 24"));
    CHECK_HAS(folder.text_of("out/interior.pdf"), "cage");
    REQUIRE(diagrams_in(folder).size() == 2);
    for (const ManifestGrid& grid : diagrams_in(folder)) {
        CHECK(grid.diagram->has_clues);
    }
}

TEST_CASE("the key explains the ring round what a step finds") {
    Folder folder;
    folder.build(small_book("{lesson: killer}, {count: 1}"));
    CHECK_HAS(folder.text_of("out/interior.pdf"), "a digit that matters");
    folder.build(small_book("{size: 4, level: easy, symbols: fruit, count: 1}", "hints: yes"),
                 "fruit");
    CHECK_HAS(folder.text_of("fruit/interior.pdf"), "a picture that matters");
}

TEST_CASE("explain draws its steps as a PDF") {
    Folder folder;
    const std::string file =
        folder.put("one.jsonl", run({"generate", "--level", "hard", "--seed", "1"}).out);
    REQUIRE(run({"explain", file, "-o", folder / "steps.pdf"}).code == 0);
    const std::string text = folder.text_of("steps.pdf");
    CHECK_HAS(text, "Rule out");
    CHECK_HAS(text, "c1 c2 c3");
    CHECK_HAS(text, "r2c3 means");
    CHECK(text.find("only one place left") < text.find("ruled out"));
    CHECK(run({"explain", file, "-o", folder / "steps.txt"}).code == 2);
    CHECK(run({"explain", file, "-o", folder / "both.pdf", "--json"}).code == 2);
    CHECK_FALSE(folder.has("both.pdf"));
}

TEST_CASE("explain prints a reader's own digits in a lighter face than the givens") {
    Folder folder;
    const std::string file = folder.put("small.txt", "1...3..221.3...1\n");
    const std::string pdf = folder / "steps.pdf";
    REQUIRE(run({"explain", file, "--from", "1234 3..2 21.3 ...1", "-o", pdf}).code == 0);
    const std::string xml = shell("pdftohtml -xml -stdout -fontfullname " + pdf).out;
    const std::regex digits(R"re(font="(\d+)">(?:<b>)?([1-4 ]+)<)re");
    std::map<std::string, std::string> by_font;
    for (std::sregex_iterator match(xml.begin(), xml.end(), digits), end; match != end; ++match) {
        by_font[(*match)[1]] += replaced((*match)[2].str(), " ", "");
    }
    // The opening grid is larger than the diagrams, so it has two fonts to itself.
    Strings sorted;
    for (auto& [font, text] : by_font) {
        std::ranges::sort(text);
        sorted.push_back(text);
    }
    INFO(joined(sorted, " "));
    CHECK(std::ranges::count(sorted, "1112233") == 1);
    CHECK(std::ranges::count(sorted, "234") == 1);
}

TEST_CASE("the sums of small cages are not cut into by X and V clues") {
    Folder folder;
    const std::string file =
        folder.put("one.jsonl",
                   run({"generate", "--kind", "killer+xv", "--level", "hard", "--seed", "2"}).out);
    const Run result = run({"explain", file, "-o", folder / "steps.pdf"});
    INFO(result.err);
    CHECK(result.code == 0);
}

}  // namespace gridpress::test
