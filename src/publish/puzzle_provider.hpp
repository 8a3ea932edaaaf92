#pragma once

#include <map>
#include <set>

#include "catalogue/catalogue.hpp"
#include "config/job.hpp"
#include "publish/puzzle_request.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// Throws if the entry's record is not that of its id.
Puzzle stored_puzzle(const Entry& entry, const Job& job);

class DealMemo;

struct ProviderOptions {
    int jobs = 1;
    /// Lets a changed job replace the puzzles of a date that is past.
    bool redeal_past = false;
    /// Numbers what is not locked afresh, instead of keeping the recorded numbers.
    bool renumber = false;
    Date today;
    /// It may be null.
    DealMemo* memo = nullptr;

    /// Whether a paper of this date is taken to have been printed, lock or no lock.
    [[nodiscard]] bool has_gone_out(Date date) const { return date <= today && !redeal_past; }
};

/// Fills requests from a publication's record where it can, and with new puzzles that repeat none
/// where not.
class PuzzleProvider {
public:
    PuzzleProvider(const Job& job, Publication& record, Catalogue& catalogue,
                   ProviderOptions options, Reporter& reporter);

    [[nodiscard]] const Job& job() const { return job_; }
    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] const ProviderOptions& options() const { return options_; }
    Publication& record() { return record_; }
    Catalogue& catalogue() { return catalogue_; }
    Reporter& reporter() { return reporter_; }

    [[nodiscard]] Puzzle puzzle_of(const Entry& entry) const { return stored_puzzle(entry, job_); }
    /// Whether an entry was dealt for what a request asks.
    [[nodiscard]] static bool fits(const Entry& entry, const PuzzleRequest& request);
    /// Gives a request the entry that fits it and that its slot has now, or else had last.
    void find_entry(PuzzleRequest& request) const;
    [[nodiscard]] std::optional<std::size_t> current_entry(const std::string& slot) const;
    /// Whether the request's entry stays, so that nothing is dealt for it.
    [[nodiscard]] bool keeps(const PuzzleRequest& request) const;

    std::vector<Puzzle> fill(const std::vector<PuzzleRequest>& requests);
    /// Makes a filled request's entry current, or adds one. Returns its position in the record.
    std::size_t enter(const PuzzleRequest& request, const Puzzle& puzzle);
    /// Counts puzzles that stay as they are without a request.
    void count_as_kept(std::size_t count) { kept_count_ += count; }
    /// What was kept and what was dealt anew; empty at a first build.
    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] Seed seed_for(const PuzzleRequest& request, int attempt) const;
    [[nodiscard]] MakePuzzle maker_for(const PuzzleRequest& request) const;
    bool accept(const PuzzleRequest& request, const Puzzle& puzzle, int attempt);
    void check_not_repeated(const PuzzleRequest& request, const Puzzle& puzzle) const;
    void take(const PuzzleRequest& request, const Puzzle& puzzle);
    void warn_of_repeat(const PuzzleRequest& request, const Puzzle& puzzle);
    void deal_missing(const std::vector<PuzzleRequest>& requests, std::vector<std::size_t> missing,
                      std::vector<Puzzle>& puzzles);

    const Job& job_;
    Publication& record_;
    Catalogue& catalogue_;
    ProviderOptions options_;
    Reporter& reporter_;
    Seed seed_ = 0;
    bool is_rebuild_ = false;
    std::multimap<std::string, std::size_t> entries_by_slot_;
    std::map<std::string, SourceLocation> ids_;
    std::map<std::string, SourceLocation> families_;
    std::set<std::string> solutions_;
    std::set<std::string> warned_families_;
    /// The ids and families of the puzzles that this publication has turned down.
    std::set<std::string> rejected_;
    std::size_t kept_count_ = 0;
    Strings dealt_names_;
};

/// A few names for a message, with neighbours that are equal counted together.
std::string summary_of(const Strings& names);

}  // namespace gridpress
