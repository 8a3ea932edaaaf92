#pragma once

#include "art/diagram_art.hpp"
#include "content/block.hpp"
#include "publish/edition.hpp"
#include "publish/teaching/step_words.hpp"

namespace gridpress {

/// How much a diagram shows. One that does not fit falls back on the next of the first three.
enum class Detail {
    WithNotes,
    WithoutNotes,
    /// It also leaves out the clues that would need larger cells.
    Smallest,
    /// The position with its notes, and nothing of the step.
    Exercise,
    /// An exercise falls back on this if the reader can work out its notes from its digits.
    ExerciseWithoutNotes,
};

/// A diagram at the size at which it will be printed.
struct SizedDiagram {
    DiagramPicture picture;
    Puzzle puzzle;
    Length cell;
    Size size;
};

/// A technique's name in bold, if there is one, and then some sentences.
std::vector<Span> with_lead(const std::string& name, const std::string& text);

/// Sets diagrams, and the words that go with them, within pages of one size.
class DiagramSetter {
public:
    /// `type_size` is that of the words beside a diagram.
    DiagramSetter(Edition& edition, Size body, Length type_size, Reader reader)
        : edition_(edition),
          context_(edition.context()),
          body_(body),
          type_size_(context_.size(type_size)),
          reader_(reader) {}

    [[nodiscard]] Length type_size() const { return type_size_; }
    [[nodiscard]] Size body() const { return body_; }
    /// The arguments must outlive the result.
    [[nodiscard]] StepWords words_for(const WorkedStep& worked, const Symbols& symbols) const {
        return {worked, edition_.wording(), symbols, reader_};
    }
    [[nodiscard]] const Wording& wording() const { return edition_.wording(); }

    /// The grid is `side` wide, unless the printer needs more or the page has less. Returns nothing
    /// if no diagram fits the page.
    [[nodiscard]] std::optional<SizedDiagram> sized(const WorkedStep& worked,
                                                    const Symbols& symbols, Detail detail,
                                                    Length side) const;
    /// `entry` brings the label, and whatever else the manifest should say.
    [[nodiscard]] content::Block block(const SizedDiagram& diagram, ManifestGrid entry) const;

    [[nodiscard]] content::Block words(std::vector<Span> spans) const;
    /// Sets a remark on the steps, which is not itself a step.
    [[nodiscard]] content::Block remark(const std::string& text) const {
        return words({{text, context_.face(Face::Italic)}});
    }
    /// Puts the words beside the diagram if `width` has room for that, and otherwise under it.
    [[nodiscard]] content::Block with_words(const SizedDiagram& diagram, ManifestGrid entry,
                                            content::Blocks words, Length width) const;
    /// Whether words are set beside a diagram within `width`.
    [[nodiscard]] bool has_room_beside(const SizedDiagram& diagram, Length width) const;

    /// Says what the marks of some diagrams mean: in a line or two, or as a list that also explains
    /// their shading.
    [[nodiscard]] content::Block key(std::span<const SizedDiagram> diagrams, bool is_list) const;
    /// The short key, as narrow as the words beside the last of the diagrams.
    [[nodiscard]] content::Block key_beside(std::span<const SizedDiagram> diagrams) const;
    /// An empty grid with its labels and one cell shaded, which shows how cells are named.
    [[nodiscard]] std::optional<content::Block> coordinates_key() const;

private:
    Edition& edition_;
    DrawContext& context_;
    Size body_;
    Length type_size_;
    Reader reader_;
};

}  // namespace gridpress
