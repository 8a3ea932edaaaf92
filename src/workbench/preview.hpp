#pragma once

#include "publish/book/interior.hpp"
#include "workbench/dealt_jobs.hpp"

namespace gridpress::workbench {

/// One of the files that a build would write.
struct PreviewPart {
    std::string name;
    int pages = 0;
    /// Of its first page, once it is cut.
    Size size;
    /// Empty unless it is a daily's panel.
    std::string date;
};

struct GridOnPage {
    ManifestGrid entry;
    /// From the corner of the image.
    Rect cells;
    Rect panel;
};

struct PageImage {
    std::string png;
    Size size;
    std::vector<GridOnPage> grids;
};

/// A job, laid out by the code that prints it. A book's pages are drawn only when they are asked
/// for. It writes nothing, and may be used from several threads.
class Preview {
public:
    /// What of a page an image shows.
    enum class Crop { Trim, FrontCover, FirstGrid };

    /// It shows one of the job's editions or weeks: that in `subfolder`, or else the first.
    Preview(Job job, std::shared_ptr<const DealtJob> dealt, const std::string& subfolder,
            Reporter& reporter);
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;

    /// As the edition in view has it.
    [[nodiscard]] const Job& job() const { return destination().edition->job(); }
    [[nodiscard]] const DealtJob& dealt() const { return *dealt_; }
    [[nodiscard]] const Destination& destination() const { return destinations_.front(); }
    [[nodiscard]] const Strings& subfolders() const { return subfolders_; }
    [[nodiscard]] const std::vector<PreviewPart>& parts() const { return parts_; }

    /// These are a book's. They give the page of each bookmark, and of each section's first puzzle.
    [[nodiscard]] std::vector<std::pair<int, std::string>> outline() const;
    [[nodiscard]] std::vector<int> section_pages() const;
    /// For each section, the pages that have anything on them between its last puzzle and the next
    /// section's first. The user's own pages that follow the section are the first of these.
    [[nodiscard]] std::vector<std::vector<int>> pages_after_sections() const;
    [[nodiscard]] std::optional<Length> spine() const;

    /// Pages count from 1.
    PageImage image_of(const std::string& part, int number, int dpi, Crop crop = Crop::Trim);

private:
    void lay_out_book(const std::vector<NumberedPuzzle>& puzzles, Reporter& reporter);
    Page page_of(const std::string& part, int number);

    Job job_;
    std::shared_ptr<const DealtJob> dealt_;
    Destinations destinations_;
    Strings subfolders_;
    std::vector<PreviewPart> parts_;
    std::vector<Chapter> chapters_;
    std::optional<Interior> interior_;
    std::mutex drawing_;
};

}  // namespace gridpress::workbench
