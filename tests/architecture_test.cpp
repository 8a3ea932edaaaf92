#include <map>
#include <regex>

#include "kinds/registry.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

/// Calls `visit(folder, file, text)` for each file of src/.
void each_source(
    const std::function<void(const std::string&, const std::string&, const std::string&)>& visit) {
    for (const auto& entry : fs::recursive_directory_iterator(source_path("src"))) {
        const fs::path name = fs::relative(entry.path(), source_path("src"));
        if (entry.is_regular_file() && name.has_parent_path()) {
            visit(name.begin()->string(), name.string(), file_text(entry.path()));
        }
    }
}

constexpr const char* kRulesWithMarks =
    "odd-even consecutive non-consecutive kropki xv greater-than windoku anti-knight anti-king "
    "renban whispers little-killer";

/// The files outside `kinds/rules` that may spell the names of rules, and which names.
const std::map<std::string, std::string> kSpelledElsewhere{
    // These translate the names that other programs and their users have for rules.
    {"formats/fpuzzles.hpp", "sandwich killer thermo arrow skyscraper diagonal"},
    {"formats/fpuzzles.cpp", "sandwich arrow skyscraper jigsaw"},
    {"formats/fpuzzles_writer.cpp", "sandwich killer thermo arrow skyscraper diagonal"},
    {"formats/fpuzzles_marks.cpp", kRulesWithMarks},
    {"formats/fpuzzles_marks_writer.cpp", kRulesWithMarks},
    {"formats/sudokupad.cpp", "sandwich killer thermo arrow"},
    {"formats/solo.cpp", "killer diagonal jigsaw"},
    {"formats/samurai_parts.cpp", "samurai"},
    // Released records have fields for these clues.
    {"model/clue_fields.hpp", "thermo arrow"},
    // Readers of files need to know where these rules lay their grids.
    {"model/named_arrangements.cpp", "samurai twodoku butterfly gattai"},
    // The same word names a picture, a symmetry or a technique.
    {"art/shapes.cpp", "arrow"},
    {"config/pattern_choice.cpp", "diagonal"},
    {"model/recipe.cpp", "diagonal"},
    {"engine/techniques/techniques.hpp", "skyscraper"}};

/// These look in a stranger's text for the name of any variant, ours or not, so as to refuse it.
const Strings kReadersOfRemarks{"formats/remarks.cpp", "formats/mark_sentences.cpp",
                                "formats/links.cpp", "formats/variant_names.cpp",
                                "formats/list_header.cpp"};
/// These look up the kind that a user has named, or say which kind is the classic.
const Strings kLookups{"config/level_file.cpp", "kinds/registry.cpp", "model/levels.cpp",
                       "model/puzzle.hpp", "publish/record/reprint.cpp"};

/// The tests of a kind's name, other than against the name of another kind.
Strings comparisons_in(const std::string& text) {
    static const std::regex comparison(R"re(([\w.>()"-]+)\s*[!=]=\s*([\w.>()"-]+))re");
    static const std::regex name(R"((^|[.>(])(kind|traits\(\)\.name)\)*$)");
    static const std::regex search(
        R"(\.kind\.(starts_with|ends_with|find)\(|find\(" " \+ [\w.]*kind\b|has_rule\([^,]*,\s*")");
    Strings found;
    for (const std::string& statement : split(text, ';')) {
        if (statement.find("kind") == std::string::npos) {
            continue;
        }
        for (std::sregex_iterator match(statement.begin(), statement.end(), comparison), end;
             match != end; ++match) {
            const auto is_member = [&](int side) {
                const std::string operand = (*match)[side];
                return std::regex_search(operand, name) &&
                       operand.find_first_of(".>") != std::string::npos;
            };
            const bool against_text =
                std::regex_search(match->str(1), name) && match->str(2).starts_with('"');
            const bool is_count = parse_whole(replaced(match->str(2), ")", "")).has_value();
            if (!is_count && (is_member(1) != is_member(2) || against_text)) {
                found.push_back(match->str());
            }
        }
        if (std::smatch match; std::regex_search(statement, match, search)) {
            found.push_back(match.str());
        }
    }
    return found;
}

/// The rules that are named by a string which holds nothing but the names of rules.
Strings rules_spelled_in(const std::string& text) {
    static const std::regex literal(R"("[a-z +-]*[a-z ]")");
    const auto is_rule = [](const std::string& word) {
        return std::ranges::any_of(all_kinds(),
                                   [&](const Kind* kind) { return kind->traits().name == word; });
    };
    Strings found;
    for (std::sregex_iterator match(text.begin(), text.end(), literal), end; match != end;
         ++match) {
        const Strings words = words_of(replaced(replaced(match->str(), "\"", ""), "+", " "));
        if (std::ranges::all_of(words, is_rule)) {
            found.insert(found.end(), words.begin(), words.end());
        }
    }
    // `fleet` is also the layer of ships and a key of records, and `classic` is also a theme.
    std::erase(found, "fleet");
    std::erase(found, "classic");
    return found;
}

/// Each place where a source file knows of a particular rule that is not its own.
Strings knowledge_of_rules(const std::string& file, const std::string& text) {
    const std::string own = file.starts_with("kinds/rules/") ? split(file, '/').at(2) : "";
    Strings found = std::ranges::count(kLookups, file) > 0 ? Strings() : comparisons_in(text);
    const auto listed = kSpelledElsewhere.find(file);
    const Strings allowed =
        words_of(listed == kSpelledElsewhere.end() ? replaced(own, "_", "-") : listed->second);
    for (const std::string& rule : rules_spelled_in(text)) {
        if (std::ranges::count(allowed, rule) == 0 &&
            std::ranges::count(kReadersOfRemarks, file) == 0) {
            found.push_back(rule);
        }
    }
    static const std::regex include(R"(#include "kinds/rules/(\w+)/)");
    for (std::sregex_iterator match(text.begin(), text.end(), include), end; match != end;
         ++match) {
        if ((*match)[1] != own) {
            found.push_back(match->str());
        }
    }
    return found;
}

}  // namespace

TEST_CASE("a folder includes only the folders below it") {
    const std::map<std::string, std::string> allowed{{"core", ""},
                                                     {"model", "core"},
                                                     {"engine", "core model"},
                                                     {"verify", "core model"},
                                                     {"kinds", "core model engine verify"},
                                                     {"input", "core scene"},
                                                     {"formats", "core model input"},
                                                     {"catalogue", "core model"},
                                                     {"scene", "core"},
                                                     {"text", "core scene"},
                                                     {"art", "core model scene text"},
                                                     {"content", "core input scene text"},
                                                     {"layout", "core scene text content"},
                                                     {"output", "core scene"},
                                                     {"config", "core model input scene"}};
    each_source([&](const std::string& folder, const std::string& file, const std::string& text) {
        for (const std::string& line : split(text, '\n')) {
            if (!line.starts_with("#include \"") || folder == "cli") {
#include <algorithm>
                continue;
            }
            const std::string used = split(split(line, '"')[1], '/')[0];
            INFO(file << " includes " << used);
            if (folder == "workbench") {
                CHECK(used != "cli");
            } else if (folder == "publish" || folder == "pipeline") {
                CHECK(used != "workbench");
                CHECK(used != "cli");
                CHECK((used != "pipeline" || folder == "pipeline"));
            } else {
                CHECK_HAS(" " + folder + " " + allowed.at(folder) + " ", " " + used + " ");
            }
        }
    });
}

TEST_CASE("only a rule's own folder knows its name") {
    each_source(
        [&](const std::string& /*folder*/, const std::string& file, const std::string& text) {
            INFO(file);
            CHECK_THAT(knowledge_of_rules(file, text), Catch::Matchers::Equals(Strings()));
        });
}

TEST_CASE("the search for rules' names finds planted examples") {
    for (const char* planted : {
             R"(if (puzzle.kind == "diagonal") {)",
             R"(if ("fleet" != recipe.kind) {)",
             R"(const bool plain = kind == "classic";)",
             "if (first.puzzle.kind == plain.name) {",
             "rules += kind == puzzle.kind ? sentence : \"\";",
             "if (kind.traits().name\n    == wanted) {",
             R"(format.kinds.find(" " + puzzle.kind + " ") == npos)",
             R"(if (puzzle.kind.starts_with("battle")) {)",
             R"(if (has_rule(puzzle.kind, "fleet")) {)",
             R"(constexpr std::string_view kHeld = " classic sandwich killer ";)",
             R"(const std::string name = "thermo";)",
             R"(#include "kinds/rules/killer/cage.hpp")",
         }) {
        INFO(planted);
        CHECK_FALSE(knowledge_of_rules("publish/book/cover.cpp", planted).empty());
        CHECK_FALSE(knowledge_of_rules("kinds/dealing.cpp", planted).empty());
    }
    CHECK(knowledge_of_rules("publish/book/cover.cpp", "one.kind == other.kind").empty());
    CHECK(knowledge_of_rules("kinds/rules/thermo/thermo.cpp", R"(.name = "thermo")").empty());
    CHECK_FALSE(knowledge_of_rules("kinds/rules/thermo/thermo.cpp", R"(name = "killer")").empty());
}

}  // namespace gridpress::test
