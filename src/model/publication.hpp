#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/cell_set.hpp"
#include "core/random.hpp"
#include "core/strings.hpp"

/// The record of what a publication's issues, pages and sheets held. Builds start from it.
namespace gridpress {

/// The terms of a daily's prize puzzle. Days count from the puzzle's own date.
struct Prize {
    /// The shaded cells, whose digits an entrant sends in.
    Cells cells;
    /// 0 for a puzzle that has no prize.
    int solution_days = 0;
    int closing_days = 0;
    std::string entry;

    [[nodiscard]] bool is_offered() const { return solution_days > 0; }
    bool operator==(const Prize&) const = default;
};

/// How a puzzle was shown, so that its solution is later shown to match.
struct Appearance {
    /// Empty for digits.
    Strings symbols;
    bool drawn_symbols = false;
    bool pencil_marks = false;
    std::string byline;
    /// What a daily calls it.
    std::string title;
    Prize prize;

    bool operator==(const Appearance&) const = default;
};

enum class Standing {
    Accepted,
    /// The editor turned it down, so it is never dealt again.
    Rejected,
    /// It is never dealt to this publication again, but another may have it.
    Forgotten,
};

/// One puzzle in one place of one publication.
struct Entry {
    std::string publication;
    /// The place that it fills, such as a date or a position on a sheet.
    std::string slot;
    /// What the user asked for, seed included. Empty until a build has matched the entry of a
    /// version 1 catalogue to its job.
    std::string request;
    /// All that a version 1 catalogue knew of the request.
    std::string version_1_recipe;
    std::string date;
    std::string label;
    std::string pupil;
    std::string id;
    std::string family;
    std::string record;
    /// False once the publication has dropped it. It stays, as it may have been printed.
    bool current = true;
    /// False for a daily's paper that was dealt only so that the next could carry its solution.
    bool has_panel = true;
    bool locked = false;
    Standing standing = Standing::Accepted;
    /// Which of a book's sections with this request holds it, from 1; 0 if that is not known.
    int section = 0;
    /// The effort by which a book sorts it. A replacement inherits it, and so keeps its number.
    std::optional<double> rank;
    /// It was added to a locked book, and stands after the sections.
    bool in_supplement = false;
    Appearance appearance;
    /// Whose solution its panel carries, a line for each edition: `previous`, `same` or `none`, a
    /// space, and the edition's name. Empty if that is not known.
    std::string answers;

    /// The next build must deal another puzzle for its place.
    [[nodiscard]] bool awaits_replacement() const {
        return current && standing != Standing::Accepted;
    }
    /// `book`, `daily` or `worksheet`; empty for a puzzle of an imported back list.
    [[nodiscard]] std::string_view product() const;
    /// The digits that the label starts with; 0 if there are none.
    [[nodiscard]] int number() const;
    /// "`herald` on 2027-01-04", for messages.
    [[nodiscard]] std::string where() const;
    bool operator==(const Entry&) const = default;
};

/// Which sheet of a class set a pupil has. It is kept after the pupil leaves the class.
struct SheetOwner {
    std::string name;
    /// From the class list's own column of numbers.
    std::string list_number;
    int sheet = 0;
    /// Another seed is another set, whose sheets are given out afresh.
    std::string seed;

    bool operator==(const SheetOwner&) const = default;
};

/// How an edition of a daily numbers its papers.
struct EditionNumbering {
    std::string edition;
    /// The edition's `first` and `number` when the offset was worked out.
    std::string stated;
    int offset = 0;

    bool operator==(const EditionNumbering&) const = default;
};

/// The puzzle from which a lesson takes its diagrams.
struct LessonExample {
    /// The lesson's name, with any kind and size that the job states for it.
    std::string lesson;
    std::string record;

    bool operator==(const LessonExample&) const = default;
};

struct Publication {
    std::string name;
    std::optional<Seed> seed;
    /// Empty for a back list, and for a publication that only a version 1 catalogue has known.
    std::string product;
    std::string title;
    /// Rises with every change, so that of two copies the later can be told.
    int revision = 0;
    /// A daily's `first` and `number` at its last build.
    std::string numbering;
    /// The dates that a daily's builds have settled, with or without a paper, as `FROM/TO` spans.
    std::string settled;
    /// The job file, and the output folders a line each, from the catalogue's folder.
    std::string job_file;
    std::string folders;
    /// What output folders know it by. It does not depend on the name of the job's file, so that
    /// one job gives the same bytes under any name.
    std::string key;

    std::vector<Entry> entries;
    std::vector<SheetOwner> owners;
    std::vector<EditionNumbering> editions;
    std::vector<LessonExample> lessons;

    /// Whether any entry is current, or current and locked, in a publication of this product.
    [[nodiscard]] bool has_printed(std::string_view of_product) const;
    [[nodiscard]] bool is_locked(std::string_view of_product) const;
    /// Positions in `entries`, in the order of the publication: by date, week, then number.
    [[nodiscard]] std::vector<std::size_t> in_print_order() const;
    bool operator==(const Publication&) const = default;
};

/// A publication as rows of text, which is how catalogues and manifests store it.
struct Table {
    std::string name;
    Strings columns;
    std::vector<Strings> rows;
};

/// The tables `publications`, `puzzles`, `sheets`, `editions` and `lessons`, in that order. The
/// first column of each is the publication's name.
std::vector<Table> tables_of(const Publication& publication);
/// The tables must have the columns that `tables_of` gives them, and the first must have a row.
Publication publication_from(const std::vector<Table>& tables);
const Strings& entry_columns();
Entry entry_from(const Strings& row);

}  // namespace gridpress
