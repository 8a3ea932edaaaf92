#pragma once

#include <deque>
#include <mutex>

#include "pipeline/stages.hpp"
#include "publish/deal_memo.hpp"

namespace gridpress::workbench {

/// The puzzles that a build would print, dealt against a copy of the catalogue.
struct DealtJob {
    std::string file;
    /// It changes when a file that the puzzles depend on does.
    std::string stamp;
    Generated generated;
    std::vector<Manifest> before;
    std::vector<Diagnostic> diagnostics;
    HouseTerms house_terms;
    std::shared_ptr<DealMemo> memo;
};

/// Equal for two records that have the same puzzles in the same places.
std::string fingerprint_of(const Publication& record);

/// The puzzles of the jobs that were previewed last, so that a change of look deals nothing.
class DealtJobs {
public:
    std::shared_ptr<const DealtJob> for_job(const Job& job, BuildOptions options,
                                            Reporter& reporter);
    void forget(const std::string& file);

private:
    std::shared_ptr<const DealtJob> latest(const std::string& file);

    std::mutex guard_;
    std::deque<std::shared_ptr<const DealtJob>> jobs_;
};

}  // namespace gridpress::workbench
