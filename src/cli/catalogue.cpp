#include "catalogue/catalogue.hpp"

#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

using Access = Database::Access;

std::filesystem::path path_in(const Arguments& arguments) {
    const std::filesystem::path path = arguments.text("--catalogue", "catalogue.db");
    return std::filesystem::is_directory(path) ? path / "catalogue.db" : path;
}

void require_publication(Catalogue& catalogue, const std::string& name) {
    Strings names;
    for (const Strings& row : catalogue.publications()) {
        names.push_back(row[0]);
    }
    if (std::find(names.begin(), names.end(), name) != names.end()) {
        return;
    }
    throw Error("the catalogue has no publication `" + excerpt(name) + "`",
                names.empty() ? "it is empty" : suggestion(name, names));
}

int list_published(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    if (!arguments.has("NAME")) {
        for (const Strings& row : catalogue.publications()) {
            console.print(
                fmt::format("{:<24} {:>7} puzzles{}\n", row[0], row[1],
                            row[2].empty() ? "" : fmt::format(", {} to {}", row[2], row[3])));
        }
        return 0;
    }
    require_publication(catalogue, arguments.text("NAME"));
    catalogue.each(arguments.text("NAME"), [&](const Entry& entry) {
        const Puzzle puzzle = parse_record(entry.record, {path_in(arguments).string()});
        console.print(fmt::format("{:<8} {:<10} {:<10} {:<7} {}{}\n", entry.label, entry.date,
                                  puzzle.kind, puzzle.level, entry.id,
                                  entry.current ? "" : "  (replaced)"));
    });
    return 0;
}

int find(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    const Levels levels = default_levels();
    bool any_ran = false;
    const auto look_up = [&](const Puzzle& read, const Place& place) {
        const Judgement result =
            at_place(place, [&] { return judge(read, levels, Grading::Full); });
        Strings places;
        for (const Entry& entry : catalogue.relatives(result.puzzle.family)) {
            places.push_back(
                (entry.id == puzzle_id(result.puzzle) ? "ran in " : "ran in another disguise in ") +
                entry.where());
        }
        any_ran = any_ran || !places.empty();
        const std::string otherwise =
            result.puzzle.family.empty() ? "cannot have run: " + result.fault : "has not run";
        console.print(place.text() + ": " + (places.empty() ? otherwise : joined(places, "; ")) +
                      "\n");
    };
    for (const std::string& file : arguments.list("FILE")) {
        read_puzzles(file, look_up, read_options(arguments));
    }
    return any_ran && arguments.has("--fail") ? static_cast<int>(Fault::FailedCheck) : 0;
}

int import_list(const Arguments& arguments, Console& console) {
    std::vector<Imported> puzzles;
    for (const std::string& file : arguments.list("FILE")) {
        for (Imported& item : import_puzzles(file, 0, default_levels(), arguments.jobs(), console,
                                             read_options(arguments))) {
            puzzles.push_back(std::move(item));
        }
    }
    Catalogue catalogue(path_in(arguments), Access::Write);
    catalogue.check_whole();
    int added = 0;
    for (const auto& [puzzle, place] : puzzles) {
        const std::filesystem::path file(place.file);
        const std::string name =
            arguments.text("--name", file == "-" ? "back-list" : file.stem().string());
        const std::string id = puzzle_id(puzzle);
        if (catalogue.find(name, "import " + id, "import")) {
            continue;
        }
        if (const auto earlier = catalogue.relatives(puzzle.family); !earlier.empty()) {
            console.note(place.text() + ": warning: this puzzle ran in " + earlier.front().where());
        }
        catalogue.store({name, "import " + id, "import", true, "",
                         Place{file.filename().string(), place.line}.text(), id, puzzle.family,
                         record_text(puzzle)});
        ++added;
    }
    catalogue.commit();
    console.note(fmt::format("imported {}; {} there already", counted(added, "puzzle"),
                             std::ssize(puzzles) - added));
    return 0;
}

int export_records(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    if (arguments.has("NAME")) {
        require_publication(catalogue, arguments.text("NAME"));
    }
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    catalogue.each(arguments.text("NAME"), [&](const Entry& entry) {
        if (entry.current || arguments.has("--replaced")) {
            output.add(parse_record(entry.record, {path_in(arguments).string()}));
        }
    });
    output.finish();
    return 0;
}

int forget(const Arguments& arguments, Console& console) {
    // Opened for reading first, so that a mistyped path does not make a new catalogue.
    Catalogue(path_in(arguments), Access::Read).check_whole();
    Catalogue catalogue(path_in(arguments), Access::Write);
    require_publication(catalogue, arguments.text("NAME"));
    const std::int64_t count = catalogue.forget(arguments.text("NAME"), arguments.text("--only"));
    if (count == 0) {
        throw Error(
            "nothing there has the date or number `" + excerpt(arguments.text("--only")) + "`",
            "`gridpress catalogue list NAME` shows them");
    }
    catalogue.commit();
    console.note("forgot " + counted(count, "puzzle"));
    return 0;
}

}  // namespace

Command catalogue_command() {
    const Option file{"-c,--catalogue", "FILE",
                      "The catalogue (default: catalogue.db in this folder)"};
    const Option puzzles{"FILE", "", "Puzzles in any format that gridpress reads",
                         Option::Need::OneOrMore};
    const Option name{"NAME", "", "One publication (default: all)"};
    return {"catalogue",
            "See and change the record of what was published",
            {},
            {"gridpress catalogue list", "gridpress catalogue find bought.sdm"},
            nullptr,
            {{"list",
              "List the publications, or the puzzles of one",
              {name, file},
              {"gridpress catalogue list", "gridpress catalogue list herald"},
              list_published},
             with_read_options({"find",
                                "Say whether puzzles have run before, in any disguise",
                                {puzzles, {"--fail", "", "Exit 1 if any has"}, file},
                                {"gridpress catalogue find bought.sdm"},
                                find}),
             with_read_options({"import",
                                "Enter a back list, so that it is never repeated",
                                {puzzles,
                                 {"--name", "NAME", "Its publication (default: the file's name)"},
                                 file,
                                 jobs_option()},
                                {"gridpress catalogue import 2025.sdm --name herald-2025"},
                                import_list}),
             {"export",
              "Write the records of what was published",
              {name,
               {"--replaced", "", "Include puzzles that a later build replaced"},
               {"--format", "F", "As for convert"},
               {"-o,--output", "FILE", "Write here, not to standard output"},
               file},
              {"gridpress catalogue export herald -o herald.jsonl"},
              export_records},
             {"forget",
              "Remove a publication, so that its puzzles may be used again",
              {{"NAME", "", "The publication", Option::Need::Required},
               {"--only", "DATE|NUMBER", "Just this date or number of it"},
               file},
              {"gridpress catalogue forget trial-book",
               "gridpress catalogue forget herald --only 2027-02-01"},
              forget}}};
}

}  // namespace gridpress
