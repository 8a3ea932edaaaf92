#pragma once

#include "publish/daily/issues.hpp"
#include "publish/section_source.hpp"

namespace gridpress {

/// Where the puzzles of a daily's dates come from. A setter's file gives each date the next of its
/// puzzles that has not run.
class DaySources {
public:
    DaySources(const DailySpec& daily, PuzzleProvider& provider);

    /// A file is read when it is first needed, as one that only an old week names may be gone.
    const Source& of(const Section& section);

    /// The request for one of a date's puzzles, with the entry that it keeps or replaces. If it is
    /// to take a file's next puzzle, it has no `make` until `hand_out` gives it one.
    [[nodiscard]] PuzzleRequest request(const Section& section, Date date, std::size_t index);
    /// A request like that of a rejected entry whose section the job no longer has.
    [[nodiscard]] PuzzleRequest request_like(std::size_t entry) const;

    /// Notes that the series has a puzzle, so that no file gives it out again.
    void mark_used(const std::string& id) { used_.insert(id); }
    /// Throws if the file has run out.
    void hand_out(const Section& section, Date date, PuzzleRequest& request);
    /// Says for each file until when it lasts, going by the dates after `last`.
    void report_stock(Date last);

private:
    [[nodiscard]] std::size_t unused_in(const Source& source) const;

    const DailySpec& daily_;
    PuzzleProvider& provider_;
    std::map<const Section*, std::unique_ptr<Source>> sources_;
    /// The files that give out puzzles in turn. Weekdays that name one file share it.
    std::map<std::string, std::unique_ptr<Source>> stocks_;
    std::map<const Source*, Strings> ids_;
    std::map<const Source*, std::size_t> next_;
    std::set<std::string> used_;
};

}  // namespace gridpress
