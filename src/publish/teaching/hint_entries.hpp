#pragma once

#include "publish/teaching/diagram_setter.hpp"
#include "publish/teaching/hints.hpp"

namespace gridpress {

/// Sets the stronger hints of some puzzles, each beside a small diagram of its position.
class HintEntries {
public:
    /// A page that is wide enough gets two columns.
    HintEntries(Edition& edition, Size body, Length type_size, Reader reader);

    /// `entry` has the label that heads the hint. `after` stands under its words.
    void add(const StyledPuzzle& styled, const ManifestGrid& entry, content::Blocks after);
    /// Returns those that were added since the last call, in rows with lines between them.
    content::Blocks take_rows();
    /// Says what the marks in all the diagrams so far mean.
    [[nodiscard]] content::Block key() const { return setter_.key(samples_, true); }

private:
    struct Entry {
        content::Block block;
        bool is_half_width = false;
    };

    Edition& edition_;
    DiagramSetter setter_;
    Reader reader_;
    Length width_;
    Length gap_;
    std::vector<Entry> entries_;
    std::vector<SizedDiagram> samples_;
    std::set<std::string> sampled_;
};

}  // namespace gridpress
