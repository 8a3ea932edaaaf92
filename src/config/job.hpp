#pragma once

#include <array>
#include <set>
#include <variant>

#include "config/section.hpp"
#include "config/wording.hpp"
#include "config/worksheet_job.hpp"
#include "core/random.hpp"
#include "input/prose.hpp"
#include "scene/document.hpp"
#include "scene/printer.hpp"
#include "scene/theme.hpp"

/// A job file as typed values (docs/jobs.md).
namespace gridpress {

constexpr int kMostPuzzles = 50'000;
constexpr int kMostPuzzlesADay = 6;

enum class FileFormat { Pdf, Png, Svg, Eps, Tif, Html };
FileFormat parse_file_format(std::string_view name);
std::string extension_of(FileFormat format);

struct CoverSpec {
    SourceLocation place;
    std::string paper = "white";
    std::optional<Length> spine;
    std::optional<Ink> colour;
    std::filesystem::path picture;
    Prose back;
};

/// Each can be turned off.
struct BookParts {
    bool half_title = true;
    bool title = true;
    bool copyright = true;
    bool contents = true;
    bool how_to_play = true;
    bool openers = true;
    bool running_heads = true;
    bool page_numbers = true;
    bool level_marks = true;
    bool answer_pages = true;
    bool time_line = false;
    bool date_line = false;
    bool hints = false;
    bool answers = true;
    int notes = 0;
};

/// Pages of the user's own, which start on a new page.
struct OwnPage {
    /// It is never empty.
    Prose text;
    PageSide side = PageSide::Either;
};

struct BookSpec {
    Size page;
    SourceLocation page_place;
    std::string subtitle;
    std::string publisher;
    std::string isbn;
    std::string copyright;
    Prose introduction;
    std::vector<OwnPage> front;
    std::vector<OwnPage> back;
    std::vector<Section> sections;
    SourceLocation sections_place;
    std::optional<Layout> answer_layout;
    SourceLocation answers_place;
    BookParts parts;
    std::optional<CoverSpec> cover;
    bool booklet = false;
};

struct DailySpec {
    enum class Solution { Previous, Same, None };

    Date from;
    Date to;
    SourceLocation range_place;
    std::optional<Date> first;
    int first_number = 1;
    /// The job states `number`; in a change, it is that of the first paper from then on.
    bool states_number = false;
    SourceLocation number_place;
    std::string title;
    /// A change's own seed.
    std::optional<Seed> seed;
    Length width;
    std::optional<Length> height;
    SourceLocation size_place;
    bool wide = false;
    /// From Monday.
    std::array<std::vector<Section>, 7> week;
    std::map<Date, std::vector<Section>> specials;
    std::set<Date> skipped;
    Solution solution = Solution::Previous;
    bool upside_down = false;
    bool separate_solutions = false;
    bool rules = true;
    std::string credit;
    std::string file_names = "{date}";
    SourceLocation file_names_place;
    /// The whole job as it stands after each of its `changes`, in order of date.
    std::vector<DailySpec> changes;
    /// In a change: the date from which it holds.
    Date since;

    /// The job as it stands on a date.
    [[nodiscard]] const DailySpec& on(Date date) const;
};

struct WebSpec {
    /// Where web/ will be served, with a slash at its end. Empty if that is not known.
    std::string url;
    bool qr_codes = false;
    bool shows_mistakes = true;
    /// A daily's later dates are left out.
    std::optional<Date> until;
};

struct Job {
    std::string file;
    std::string product;
    /// What the catalogue knows the publication by.
    std::string name;
    /// Otherwise the name is that of the job's file.
    bool states_name = false;
    std::string title;
    std::string author;
    std::optional<Seed> seed;
    Wording wording;
    Levels levels;
    HouseTerms house_terms;
    Printer printer;
    Theme theme;
    /// Set by a large-print layout.
    Length least_type;
    /// Of the pages. `html` is not among them, but brings `web`.
    std::set<FileFormat> formats{FileFormat::Pdf};
    std::optional<WebSpec> web;
    int dpi = 300;
    SourceLocation dpi_place;
    /// Empty for none.
    std::filesystem::path catalogue;
    /// The user's own words, so that a missing glyph can be traced to its line.
    std::vector<std::pair<SourceLocation, std::string>> own_words;
    /// The pictures that its texts show, by file, so that each is read and stored only once.
    std::map<std::filesystem::path, std::shared_ptr<const Picture>> pictures;
    /// What every build tells the user about how the job was read.
    Strings notes;
    std::variant<BookSpec, DailySpec, WorksheetSpec> spec;
    /// Two jobs that agree in this, and in the files that they read, have the same puzzles.
    std::string puzzle_keys;
    /// Every file that the job may read, which a build must never overwrite.
    std::vector<std::filesystem::path> inputs;
    /// The whole job as each of its `editions` has it.
    std::vector<Job> editions;
    /// In an edition: its name.
    std::string edition;
};

/// What the command line puts in place of the job's own values. Each may be empty.
struct Overrides {
    std::string printer;
    std::optional<Length> spine;
    std::optional<Date> from;
    std::optional<Date> to;
};

Job read_job(TextFile& file, const Overrides& overrides, const RecipeCheck& check);

}  // namespace gridpress
