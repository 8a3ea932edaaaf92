#include "publish/grid_block.hpp"

#include <fmt/core.h>

namespace gridpress {
namespace {

class PanelArt : public content::GridArt {
public:
    PanelArt(Edition& edition, Panel panel, Puzzle puzzle, ManifestGrid entry, Length cell)
        : edition_(edition),
          panel_(std::move(panel)),
          puzzle_(std::move(puzzle)),
          entry_(std::move(entry)),
          cell_(cell) {}

    [[nodiscard]] Size size() const override {
        if (!size_) {
            size_ = panel_size(edition_.context(), panel_, cell_);
        }
        return *size_;
    }

    [[nodiscard]] Frame draw(const content::PageNumbers& /*pages*/) const override {
        return draw_panel(edition_.context(), edition_.listed(panel_, puzzle_, entry_), cell_);
    }

private:
    Edition& edition_;
    Panel panel_;
    Puzzle puzzle_;
    ManifestGrid entry_;
    Length cell_;
    mutable std::optional<Size> size_;
};

}  // namespace

content::Block grid_block(Edition& edition, Panel panel, const Puzzle& puzzle, ManifestGrid entry,
                          Length cell) {
    std::string name = fmt::format("the {} `{}`", role_name(entry.role), panel.captions.label);
    const content::Grid grid{
        std::make_shared<PanelArt>(edition, std::move(panel), puzzle, std::move(entry), cell)};
    return content::Block(grid).called(std::move(name));
}

}  // namespace gridpress
