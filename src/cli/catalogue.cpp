#include "catalogue/catalogue.hpp"

#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "publish/record/amending.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/reprint.hpp"

namespace gridpress {
namespace {

using Access = Database::Access;

std::filesystem::path path_in(const Arguments& arguments) {
    const std::filesystem::path path = arguments.text("--catalogue", "catalogue.db");
    return std::filesystem::is_directory(path) ? path / "catalogue.db" : path;
}

const char* state_of(const Entry& entry) {
    if (entry.standing == Standing::Rejected) {
        return entry.current ? "  (to be replaced)" : "  (rejected)";
    }
    if (!entry.current) {
        return "  (replaced)";
    }
    if (!entry.has_panel) {
        return "  (only its solution was printed)";
    }
    return entry.locked ? "  (locked)" : "";
}

/// A publication's entries in the order in which they were printed.
std::vector<Entry> entries_to_list(const Publication& publication) {
    std::vector<Entry> entries;
    for (const std::size_t index : publication.in_print_order()) {
        if (publication.entries[index].standing != Standing::Forgotten) {
            entries.push_back(publication.entries[index]);
        }
    }
    return entries;
}

int list_published(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    if (!arguments.has("NAME")) {
        for (const PublicationSummary& summary : catalogue.publications()) {
            if (summary.puzzles == 0) {
                continue;
            }
            const std::string dates =
                summary.first_date.empty()
                    ? ""
                    : fmt::format(", {} to {}", summary.first_date, summary.last_date);
            console.print(fmt::format("{:<24} {:>7} puzzles{}{}\n", summary.head.name,
                                      summary.puzzles, dates,
                                      summary.is_locked ? ", with a lock" : ""));
        }
        return 0;
    }
    for (const Entry& entry :
         entries_to_list(publication_named(catalogue, arguments.text("NAME")))) {
        const Puzzle puzzle = parse_record(entry.record, {path_in(arguments).string()});
        console.print(fmt::format("{:<8} {:<10} {:<10} {:<7} {}{}\n", entry.label,
                                  entry.date.empty() ? entry.pupil : entry.date, puzzle.kind,
                                  puzzle.level, entry.id, state_of(entry)));
    }
    return 0;
}

int find(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    const Levels levels = default_levels();
    bool any_ran = false;
    const auto look_up = [&](const Puzzle& read, const SourceLocation& place) {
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
        read_puzzle_file(file, look_up, arguments, console);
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
    std::map<std::string, Publication> lists;
    std::set<std::pair<std::string, std::string>> listed;
    std::map<std::string, std::string> new_families;
    int added = 0;
    for (const auto& [puzzle, place] : puzzles) {
        const std::filesystem::path file(place.file);
        const std::string name =
            arguments.text("--name", file == "-" ? "back-list" : file.stem().string());
        if (!lists.contains(name)) {
            lists[name] = catalogue.load(name).value_or(Publication{.name = name});
            for (const Entry& entry : lists[name].entries) {
                listed.emplace(name, entry.slot);
            }
        }
        const Entry entry{.publication = name,
                          .slot = "import " + puzzle_id(puzzle),
                          .request = "import",
                          .label = SourceLocation{file.filename().string(), place.line}.text(),
                          .id = puzzle_id(puzzle),
                          .family = puzzle.family,
                          .record = record_text(puzzle)};
        if (!listed.emplace(name, entry.slot).second) {
            continue;
        }
        const std::vector<Entry> earlier = catalogue.relatives(puzzle.family);
        const auto [first, is_first] = new_families.emplace(puzzle.family, entry.where());
        if (!earlier.empty() || !is_first) {
            console.note(place.text() + ": warning: this puzzle ran in " +
                         (earlier.empty() ? first->second : earlier.front().where()));
        }
        lists[name].entries.push_back(entry);
        ++added;
    }
    for (auto& list : lists) {
        catalogue.save(list.second);
    }
    catalogue.commit();
    console.note(fmt::format("imported {}; {} there already", counted(added, "puzzle"),
                             std::ssize(puzzles) - added));
    return 0;
}

int export_records(const Arguments& arguments, Console& console) {
    Catalogue catalogue(path_in(arguments), Access::Read);
    catalogue.check_whole();
    Strings names = arguments.list("NAME");
    for (const PublicationSummary& summary : catalogue.publications()) {
        if (!arguments.has("NAME") && summary.puzzles > 0) {
            names.push_back(summary.head.name);
        }
    }
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    for (const std::string& name : names) {
        for (const Entry& entry : entries_to_list(publication_named(catalogue, name))) {
            const bool has_number = entry.has_panel && !entry.product().empty();
            if (entry.current || arguments.has("--replaced")) {
                output.add(parse_record(entry.record, {path_in(arguments).string()}),
                           {.label = has_number ? entry.label : "",
                            .date = entry.date,
                            .pupil = entry.pupil});
            }
        }
    }
    output.finish();
    return 0;
}

int forget(const Arguments& arguments, Console& console) {
    // The catalogue is opened for reading first, so that a mistyped path does not make a new
    // catalogue.
    Catalogue(path_in(arguments), Access::Read).check_whole();
    Catalogue catalogue(path_in(arguments), Access::Write);
    settle_killed_builds(catalogue, path_in(arguments));
    Publication publication = publication_named(catalogue, arguments.text("NAME"));
    const std::size_t count = forget_puzzles(publication, arguments.text("--only"));
    if (count == 0) {
        throw Error(
            "nothing there has the date or number `" + excerpt(arguments.text("--only")) + "`",
            "`gridpress catalogue list NAME` shows them");
    }
    catalogue.save(publication);
    catalogue.commit();
    console.note("forgot " + counted(static_cast<int>(count), "puzzle"));
    return 0;
}

}  // namespace

Command catalogue_command() {
    const Option file{"-c,--catalogue", "FILE",
                      "The catalogue (default: catalogue.db in this folder)"};
    const Option puzzles = puzzle_file_option(Option::Need::OneOrMore);
    const Option name{"NAME", "", "One publication (default: all)"};
    return {
        "catalogue",
        "See and change the record of what was published",
        {},
        {"gridpress catalogue list", "gridpress catalogue find bought.sdm"},
        nullptr,
        {{"list",
          "List the publications, or the puzzles of one",
          {name, file},
          {"gridpress catalogue list", "gridpress catalogue list herald"},
          list_published},
         with_read_options(
             {"find",
              "Say whether puzzles have run before, in any disguise",
              {puzzles, {"--fail", "", "End with exit code 1 if any of them has run before"}, file},
              {"gridpress catalogue find bought.sdm"},
              find}),
         with_read_options(
             {"import",
              "Add puzzles that you published earlier, so that they are never repeated",
              {puzzles,
               {"--name", "NAME", "The name to record them under (default: the file's name)"},
               file,
               jobs_option()},
              {"gridpress catalogue import 2025.sdm --name herald-2025"},
              import_list}),
         {"export",
          "Write out the puzzles that were published, with their numbers and dates",
          {name,
           {"--replaced", "", "Include puzzles that a later build replaced"},
           {"--format", "F", "The format to write; `gridpress convert --help` lists them"},
           {"-o,--output", "FILE", "Write here, not to standard output"},
           file},
          {"gridpress catalogue export herald -o herald.jsonl"},
          export_records},
         {"forget",
          "Remove a publication, so that its puzzles may be used again",
          {{"NAME", "", "The publication", Option::Need::Required},
           {"--only", "DATE|NUMBER", "Forget only the puzzle with this date or number"},
           file},
          {"gridpress catalogue forget trial-book",
           "gridpress catalogue forget herald --only 2027-02-01"},
          forget}}};
}

}  // namespace gridpress
