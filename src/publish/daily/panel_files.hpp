#pragma once

#include "publish/daily/daily_panel.hpp"
#include "publish/destination.hpp"

/// The panels that lie in an output folder.
namespace gridpress {

/// Gives the paper of a date, or nothing if it has none.
using PaperOn = std::function<std::optional<Paper>(Date)>;
/// Gives the solutions that a date's panel carries under one setting of `answers`.
using SolutionsOn = std::function<Solutions(Date, DailySpec::Solution)>;

/// A panel's file name without its extension. `name` is the publication's.
std::string file_stem(const Job& job, const std::string& name, const Paper& paper);

/// The dates whose panels in a folder differ from the record, in their puzzles, their number or
/// the solutions that they carry. `key` is the publication's.
std::set<Date> untrue_dates(const Manifest& folder, const std::string& key, const PaperOn& paper_on,
                            const SolutionsOn& solutions_on);

/// The first release's manifest lists its last range only. This adds the files of other `papers`,
/// which it finds by their names.
void adopt_version_1_files(Destination& destination, const std::filesystem::path& folder,
                           const Publication& record, const std::vector<Paper>& papers);

}  // namespace gridpress
