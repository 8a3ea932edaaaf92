#pragma once

#include "catalogue/catalogue.hpp"
#include "config/job.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// A job's record, opened to be read or changed between builds. Nothing is kept until `commit`.
class Amendment {
public:
    /// `folder` is the job's usual output folder. Throws if the job has never been built.
    Amendment(const Job& job, const std::filesystem::path& folder, Reporter& reporter);

    [[nodiscard]] const Publication& record() const { return record_; }

    /// The current entries at a number, a date, a sheet's code or a pupil's name, in order. Numbers
    /// are those of `edition` unless that is empty. Throws if there are none.
    [[nodiscard]] std::vector<std::size_t> entries_at(const std::string& where,
                                                      const std::string& edition) const;
    /// An entry's number as an edition prints it.
    [[nodiscard]] std::string label_in(const Entry& entry, const std::string& edition) const;

    /// Each returns a sentence that says what it did.
    std::string lock(std::optional<Date> to);
    std::string unlock(std::optional<Date> from);
    /// A date up to `today` is refused, unless there is no `today`.
    std::string replace(const std::string& where, const std::string& edition,
                        std::optional<Date> today);

    void commit();

private:
    [[nodiscard]] std::vector<std::size_t> current_entries() const;
    [[nodiscard]] int offset_of(const std::string& edition) const;
    void require_daily(bool has_date, const char* option) const;

    const Job& job_;
    Catalogue catalogue_;
    Publication record_;
};

/// Lets other publications have a publication's puzzles, or those of one date or number if
/// `where` is not empty. Returns how many. Throws if any is locked.
std::size_t forget_puzzles(Publication& record, const std::string& where);

}  // namespace gridpress
