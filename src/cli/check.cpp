#include <unordered_map>

#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "core/parallel.hpp"
#include "formats/record.hpp"
#include "formats/samurai_parts.hpp"
#include "kinds/judging.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

/// How many puzzles a thread proves in one search.
constexpr std::size_t kTogether = 96;
/// This is room for the names of most pairs of rules.
constexpr int kRoomyKindWidth = 19;

/// Remembers where each puzzle was first seen, in a few dozen bytes a puzzle.
class Repeats {
public:
    /// "FILE:LINE" of an earlier puzzle that this one repeats, if any.
    std::string note(const Puzzle& puzzle, const SourceLocation& place) {
        if (files_.empty() || files_.back() != place.file) {
            files_.push_back(place.file);
        }
        const std::hash<std::string> hash;
        const std::uint64_t exact = hash(clue_text(puzzle));
        const Seen here{exact, static_cast<int>(files_.size()) - 1, place.line};
        const auto [earlier, is_new] =
            seen_.emplace(puzzle.family.empty() ? exact : hash(puzzle.family), here);
        if (is_new) {
            return "";
        }
        return SourceLocation{files_[earlier->second.file], earlier->second.line}.text() +
               (earlier->second.exact == exact ? "" : " in disguise");
    }

private:
    struct Seen {
        std::uint64_t exact = 0;
        int file = 0;
        int line = 0;
    };
    Strings files_;
    std::unordered_map<std::uint64_t, Seen> seen_;
};

/// The user's file of levels is read even when it is not used, so that its faults are reported.
bool needs_levels(const Arguments& arguments) {
    return !arguments.has("--no-grade") || arguments.has("--levels");
}

class Checker {
public:
    Checker(const Arguments& arguments, Console& console)
        : console_(console),
          levels_(needs_levels(arguments) ? levels_with(arguments.text("--levels")) : Levels()),
          as_json_(arguments.has("--json")),
          grading_(arguments.has("--no-grade") ? Grading::Skip : Grading::Full),
          jobs_(arguments.jobs()) {
        for (const std::string& file : arguments.list("FILE")) {
            place_width_ = std::max(place_width_, static_cast<int>(file.size()) + 5);
        }
        // The first file's rows are printed before the kinds in the next are known.
        if (arguments.list("FILE").size() > 1) {
            kind_width_ = kRoomyKindWidth;
        }
    }

    void read(const std::string& file, const ReadOptions& options) {
        const std::int64_t unsound_before = unsound_;
        SamuraiSuspicion suspicion;
        const auto queue = [&](const Puzzle& puzzle, const SourceLocation& place) {
            suspicion.add(puzzle);
            waiting_.push_back(puzzle);
            places_.push_back(place);
            if (waiting_.size() >= batch_size()) {
                judge_waiting();
            }
        };
        ReadSummary summary;
        try {
            summary = read_puzzles(file, queue, options);
        } catch (const Error&) {
            // The puzzles that were read before the error are still reported.
            judge_waiting();
            throw;
        }
        judge_waiting();
        report_left_out(summary, console_);
        if (const std::string advice = suspicion.advice();
            unsound_ > unsound_before && !advice.empty()) {
            console_.note(file + ": " + advice);
        }
        if (!as_json_) {
            console_.note(file + ": read as " + joined(summary.formats, ", and "));
        }
    }

    int finish() {
        const std::string summary =
            fmt::format("{}: {} sound, {} not, {}", counted(total_, "puzzle"), total_ - unsound_,
                        unsound_, counted(repeated_, "repeat"));
        if (as_json_) {
            console_.sum_up(summary);
        } else {
            console_.note(summary);
        }
        return unsound_ == 0 ? 0 : static_cast<int>(Fault::FailedCheck);
    }

private:
    /// A batch for one thread should fit in the cache. A batch for several threads must be large
    /// enough to repay starting them.
    [[nodiscard]] std::size_t batch_size() const {
        return jobs_ == 1 ? kTogether : 8 * kTogether * jobs_;
    }

    void judge_waiting() {
        std::vector<Puzzle> batch = std::exchange(waiting_, {});
        const std::vector<SourceLocation> places = std::exchange(places_, {});
        waiting_.reserve(batch.size());
        std::vector<std::optional<Verdict>> proofs(batch.size());
        in_parallel((batch.size() + kTogether - 1) / kTogether, jobs_, [&](std::size_t part) {
            const std::size_t first = part * kTogether;
            const std::size_t count = std::min(kTogether, batch.size() - first);
            prove_together(std::span(batch).subspan(first, count),
                           std::span(proofs).subspan(first, count));
        });
        std::vector<Judgement> results(batch.size());
        in_parallel(batch.size(), jobs_, [&](std::size_t i) {
            results[i] = at_place(places[i], [&] {
                return judge(std::move(batch[i]), levels_, grading_, std::move(proofs[i]));
            });
        });
        make_room_for(results);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            report(results[i], places[i]);
        }
        console_.progress("checked", total_, 0);
    }

    void make_room_for(const std::vector<Judgement>& results) {
        for (const Judgement& result : results) {
            kind_width_ = std::max(kind_width_, static_cast<int>(result.puzzle.kind.size()));
            level_width_ = std::max(level_width_, static_cast<int>(result.puzzle.level.size()));
        }
    }

    /// This pads by hand, because fmt's padding takes as long as the proof of an easy puzzle.
    void print_row(const std::array<std::string_view, 8>& cells) {
        // A negative width means that the column is aligned to the right.
        const std::array<int, 8> widths{place_width_, kind_width_, -4, 8, level_width_, -6, -6, 0};
        row_.clear();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const int length = static_cast<int>(character_count(cells[i]));
            const int padding = std::max(0, std::abs(widths[i]) - length);
            const bool is_right = widths[i] < 0;
            row_.append(is_right ? padding : 0, ' ').append(cells[i]);
            row_.append(is_right ? 2 : padding + 1, ' ');
        }
        row_.resize(row_.find_last_not_of(' ') + 1);
        console_.print(row_ += '\n');
    }

    void report(const Judgement& result, const SourceLocation& place) {
        const Puzzle& puzzle = result.puzzle;
        const std::string repeats = repeats_.note(puzzle, place);
        ++total_;
        unsound_ += result.fault.empty() ? 0 : 1;
        repeated_ += repeats.empty() ? 0 : 1;
        if (as_json_) {
            console_.print(record_text(puzzle, {result.verdict.status(), result.verdict.count,
                                                result.fault, repeats}) +
                           "\n");
            return;
        }
        if (total_ == 1) {
            print_row({"puzzle", "kind", "size", "status", "level", "rating", "effort", "notes"});
        }
        Strings notes;
        if (!result.fault.empty()) {
            notes.push_back(result.fault);
        }
        if (is_filled_in(puzzle)) {
            notes.emplace_back("already filled in");
        }
        if (!repeats.empty()) {
            notes.push_back("repeats " + repeats);
        }
        print_row({place.text(), puzzle.kind, std::to_string(puzzle.size),
                   status_name(result.verdict.status()), puzzle.level,
                   puzzle.grade ? fmt::format("{:.1f}", puzzle.grade->rating) : "",
                   puzzle.grade ? fmt::format("{:.1f}", puzzle.grade->effort) : "",
                   joined(notes, "; ")});
    }

    Console& console_;
    Levels levels_;
    bool as_json_;
    Grading grading_;
    int jobs_;
    int place_width_ = 6;
    int kind_width_ = 10;
    int level_width_ = 7;
    std::string row_;
    std::vector<Puzzle> waiting_;
    std::vector<SourceLocation> places_;
    Repeats repeats_;
    std::int64_t total_ = 0;
    std::int64_t unsound_ = 0;
    std::int64_t repeated_ = 0;
};

int check(const Arguments& arguments, Console& console) {
    Checker checker(arguments, console);
    for (const std::string& file : arguments.list("FILE")) {
        checker.read(file, read_options(arguments));
    }
    return checker.finish();
}

}  // namespace

Command check_command() {
    return with_read_options(
        {"check",
         "Check that puzzles have one solution, grade them, and find repeats",
         {puzzle_file_option(Option::Need::OneOrMore),
          {"--json", "", "Write a line of JSON for each puzzle, in place of the table"},
          {"--no-grade", "", "Only count the solutions, and do not work out the level"},
          levels_option(),
          jobs_option()},
         {"gridpress check bought.sdm back-list.csv",
          "gridpress generate --count 5 | gridpress check - --json"},
         check});
}

}  // namespace gridpress
