#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string_view>

#include <dirent.h>

#include "core/strings.hpp"
#include "output/file_store.hpp"
#include "output/whole_file.hpp"

namespace gridpress {

/// All that a build does to its output folder. Names start from that folder.
struct FolderChange {
    /// From a file's name to the one under which it is kept.
    std::vector<std::pair<std::string, std::string>> set_aside;
    Strings removed;
    /// They take their names in this order.
    Strings written;
};

/// How a later command finds out whether a killed build had reached its catalogue.
struct BuildMark {
    /// Empty if the build keeps none.
    std::filesystem::path catalogue;
    std::string token;
};
using WasCommitted = std::function<bool(const BuildMark&)>;

/// A hidden folder inside an output folder, where a build's files wait until all of them are good.
/// One build at a time holds an output folder; another waits.
class Staging : public FileStore {
public:
    /// First finishes or undoes any build that was killed here.
    Staging(const std::filesystem::path& folder, const WasCommitted& was_committed);
    ~Staging() override;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    [[nodiscard]] std::optional<FileBytes> read(const std::string& name) const override;
    void write_in_pieces(const std::string& name, const FileMaker& make) override;
    /// Writes the change to a journal, calls `commit`, and then makes the change. After a kill at
    /// any point, the next command brings the folder into step with the catalogue.
    void publish(const FolderChange& change, const BuildMark& mark,
                 const std::function<void()>& commit);

private:
    /// Where the files are until they are published.
    [[nodiscard]] std::filesystem::path path() const;
    void prepare_targets(const FolderChange& change);

    std::filesystem::path folder_;
    Owned<DIR, closedir> lock_;
    /// The folders that this build made, outermost first.
    std::deque<RemovedOnInterrupt> made_;
    /// The catalogue is committed, but not every file has its name yet.
    bool is_unfinished_ = false;
};

/// Finishes or undoes a build that was killed in a folder, unless a live one holds the folder.
void settle_killed_build(const std::filesystem::path& folder, const WasCommitted& was_committed);

}  // namespace gridpress
