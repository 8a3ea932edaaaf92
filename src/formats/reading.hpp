#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/cells.hpp"
#include "formats/reader.hpp"

/// The readers and writers of single formats, for this folder's use.
namespace gridpress {

/// The limit for formats that must be read whole.
constexpr std::size_t kMostDocumentBytes = 4U << 20U;

/// One file that is being read: where its lines come from, and where its puzzles go.
class Reading {
public:
    Reading(TextFile& file, const PuzzleSink& sink, ReadOptions options);

    [[nodiscard]] TextFile& file() const { return file_; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }
    [[nodiscard]] SourceLocation place(int line) const { return {file_.name(), line}; }
    [[nodiscard]] const ReadSummary& summary() const { return summary_; }

    void set_own_kind(std::string_view kind) { options_.own_kind = kind; }
    void note_format(std::string_view format);
    void add(const Puzzle& puzzle, int line, std::string_view format);
    void leave_out(int line, const std::string& reason) {
        summary_.left_out.push_back({place(line), reason});
    }

private:
    TextFile& file_;
    const PuzzleSink& sink_;
    ReadOptions options_;
    /// Kept between puzzles, so that a long list does not copy the file's name for each.
    SourceLocation place_;
    ReadSummary summary_;
};

/// A puzzle a line, grids over several lines, CSV, and lines that are ids, links or records.
void read_text_puzzles(Reading& reading);
void read_json_puzzles(Reading& reading);
void read_opensudoku(Reading& reading);
void read_overlapping_text(Reading& reading);
void read_pzprv3(Reading& reading);
void read_samurai_in_parts(Reading& reading);
void read_sdx(Reading& reading);
void read_setter_yaml(Reading& reading);
void read_solo_save(Reading& reading);

/// One line that holds a whole JSON object.
void read_json_line(Reading& reading, std::string_view text, int line);

/// Whether the file's first lines show the rows of overlapping grids, or a whole puzzle of them.
bool has_overlapping_grids(TextFile& file);
/// Whether the file's first five puzzles are the grids of one samurai.
bool has_samurai_in_parts(const Reading& reading);
/// Whether the line is a row of digits and candidates, with at least one that only .sdx has.
bool is_sdx_row(std::string_view line);

struct FoundPuzzle {
    Puzzle puzzle;
    std::string_view format;
};

/// Each gives nothing if the text is not of that form at all, and throws if it is but is damaged.
std::optional<Puzzle> parse_hodoku_line(std::string_view line);
std::optional<Puzzle> parse_puzz_link(std::string_view link, const ReadOptions& options);
std::optional<Puzzle> parse_solo_id(std::string_view line, const ReadOptions& options);

/// Each takes what a long link holds after its prefix.
Puzzle unpack_fpuzzles(std::string_view packed, const ReadOptions& options);
Puzzle unpack_sudokupad(std::string_view packed, const ReadOptions& options);

/// Throws an Error that says that the puzzle has `what`, and how to take it as a classic.
[[noreturn]] void refuse_rule(const std::string& what);
[[noreturn]] void refuse_unknown_rule(const std::string& what);
[[noreturn]] void refuse_two_puzzles();
/// The kind of a puzzle that has these rules beside a classic's.
std::string kind_with(const Strings& rules);

std::string fpuzzles_link(const Puzzle& puzzle);
bool fpuzzles_can_hold(const Puzzle& puzzle);
std::string ipuz_text(const Puzzle& puzzle);

}  // namespace gridpress
