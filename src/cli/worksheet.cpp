#include <fmt/core.h>

#include "cli/build.hpp"
#include "cli/command.hpp"

namespace gridpress {
namespace {

/// YAML takes everything between single quotes as it stands.
std::string quoted(const std::string& text) {
    return "'" + replaced(replaced(text, "'", "''"), "\n", " ") + "'";
}

/// Writes the options out as a job file, so that this command and `build` share all their code.
std::string job_text(const Arguments& arguments) {
    std::string text = "product: worksheet\ncatalogue: none\n";
    const auto line = [&](const std::string& key, const std::string& otherwise,
                          const char* indent) {
        const std::string value = arguments.text("--" + key, otherwise);
        if (!value.empty()) {
            text += fmt::format("{}{}: {}\n", indent, key, quoted(value));
        }
    };
    for (const char* key : {"title", "class", "page", "language", "seed", "date", "instructions",
                            "pupils-per-page", "weeks", "group-column", "tab", "encoding"}) {
        line(key, "", "");
    }
    for (const char* key : {"pupils", "name-column", "pupil-rows", "symbols"}) {
        const std::string value = arguments.text(std::string("--") + key);
        Strings items;
        for (const std::string& item : split(value, ',')) {
            items.push_back(quoted(std::string(trimmed(item))));
        }
        if (items.size() > 1 && !std::filesystem::exists(value)) {
            text += fmt::format("{}: [{}]\n", key, joined(items, ", "));
        } else {
            line(key, "", "");
        }
    }
    for (const char* key : {"same-sheet", "tiles", "sums-table", "pencil-marks", "booklet"}) {
        if (arguments.has(std::string("--") + key)) {
            text += fmt::format("{}: true\n", key);
        }
    }
    text += "sections:\n-\n";
    for (const auto& [key, otherwise] :
         {std::pair{"kind", ""}, {"size", ""}, {"level", "easy"}, {"count", "2"}, {"blanks", ""}}) {
        line(key, otherwise, "  ");
    }
    line("pattern", "", "  ");
    if (arguments.has("--shade-givens")) {
        text += "  shade-givens: true\n";
    }
    Strings words;
    for (const std::string& word : split(arguments.text("--word"), ',')) {
        words.push_back(quoted(word));
    }
    if (arguments.has("--word")) {
        text += fmt::format("  word: [{}]\n", joined(words, ", "));
    }
    return text;
}

int worksheet(const Arguments& arguments, Console& console) {
    const std::string name = "worksheet";
    TextFile job(name, job_text(arguments), Legacy::Refuse);
    try {
        build_and_report(job,
                         {.folder = arguments.text("--output", "worksheets"),
                          .jobs = arguments.jobs(),
                          .sets_earlier_aside = true},
                         console);
    } catch (const Error& error) {
        // The user never saw the generated job file, so its line numbers are left out of the error.
        if (error.place().file != name) {
            throw;
        }
        throw Error(error.what(), error.hint(), {}, error.fault());
    }
    return 0;
}

}  // namespace

Command worksheet_command() {
    return {"worksheet",
            "Make a class's sheets and the teacher's key, with no job file",
            {{"--pupils", "N|FILE|NAMES",
              "How many pupils, or a class list's file, or their names with commas between",
              Option::Need::Required},
             {"--name-column", "C",
              "The heading or number of the list's column of names, or two with a comma between"},
             {"--group-column", "C",
              "The heading or number of the list's column that gives each pupil's level"},
             {"--pupil-rows", "A-B", "The lines of the class list that hold pupils"},
             {"--tab", "NAME", "The workbook's tab that holds the class"},
             {"--encoding", "E",
              "The encoding of a class list that is not Unicode, such as windows-1250"},
             {"--size", "N", "Cells along one side: 4, 6, 8 or 9 (the default)"},
             {"--level", "L", "starter, gentle, easy (the default), medium, ..."},
             kind_option(),
             {"--count", "N", "Puzzles on each sheet, 1 to 6 (default: 2)"},
             {"--weeks", "N", "Make this many sets with no repeat, each in a folder of its own"},
             {"--blanks", "N|A-B", "The number of empty cells (default: the level's)"},
             {"--symbols", "S",
              "letters, shapes, animals, fruit, vehicles, a word with no repeated letter, or "
              "picture files with commas between"},
             {"--pattern", "NAME|FILE",
              "A picture for the givens to form; `gridpress list patterns` names them"},
             {"--shade-givens", "", "Print a pattern's givens on a tint"},
             {"--word", "WORDS", "A word to hide in each puzzle, or several with commas between"},
             {"--title", "TEXT", "Printed at the top"},
             {"--class", "TEXT", "Printed on the class line"},
             {"--date", "DATE", "Printed on the date line, and on the key"},
             {"--instructions", "TEXT", "Your own words, printed above the rules"},
             {"--page", "P", "a4 (the default), letter, or 16:9 for a whiteboard"},
             {"--pupils-per-page", "N", "2 puts two pupils' sheets on a page, with a line to cut"},
             {"--language", "L", "en (the default), fr, it, pl, de or es"},
             {"--same-sheet", "", "Give everybody the same puzzles"},
             {"--tiles", "", "Add tiles to cut out"},
             {"--sums-table", "", "Add the table of sandwich sums"},
             {"--pencil-marks", "",
              "Print small digits in each empty cell, to show what it could hold"},
             {"--booklet", "", "Make each sheet a folded booklet"},
             seed_option(),
             jobs_option(),
             {"-o,--output", "DIR", "Where to write (default: worksheets)"}},
            {"gridpress worksheet --pupils 28 --size 6 --level easy -o friday",
             "gridpress worksheet --pupils class.csv --size 4 --level starter --symbols shapes "
             "--tiles"},
            worksheet};
}

}  // namespace gridpress
