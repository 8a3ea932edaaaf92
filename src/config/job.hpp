#pragma once

#include <set>
#include <variant>

#include "config/book_job.hpp"
#include "config/daily_job.hpp"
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
    JobInks inks;
    Theme theme;
    /// Set by a large-print layout.
    Length least_type;
    /// Of the pages. `html` is not among them, but brings `web`.
    std::set<FileFormat> formats{FileFormat::Pdf};
    std::optional<WebSpec> web;
    /// Without it, each format has a resolution of its own.
    std::optional<int> dpi;
    SourceLocation dpi_place;
    /// Empty for none.
    std::filesystem::path catalogue;
    /// The user's own words, so that a missing glyph can be traced to its line.
    std::vector<std::pair<SourceLocation, std::string>> own_words;
    /// The pictures that it shows, by file, so that each is read and stored only once.
    std::map<std::filesystem::path, std::shared_ptr<const Picture>> pictures;
    std::map<std::filesystem::path, std::vector<std::shared_ptr<const Picture>>> supplied_pdfs;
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
