#pragma once

#include "art/symbols.hpp"
#include "config/wording.hpp"
#include "publish/step_writer.hpp"
#include "publish/teaching/reader.hpp"
#include "publish/teaching/worked_step.hpp"

namespace gridpress {

/// A wording file from before there were diagrams has no words for them. Nor has a job that
/// is put into another language by its own phrases, unless those include ours for teaching.
bool can_teach_in(const Wording& wording);
/// Whether a child is told a step by its row and its column, with no name such as r2c3.
bool has_simple_words(const Step& step, const Wording& wording);

/// What is said of one step, for one sort of reader. The arguments must outlive it.
class StepWords {
public:
    StepWords(const WorkedStep& worked, const Wording& wording, const Symbols& symbols,
              Reader reader = Reader::Adult)
        : worked_(worked),
          step_(worked.step),
          wording_(wording),
          symbols_(symbols),
          reader_(reader),
          writer_(worked.grid.size, wording, symbols) {}

    /// The technique's name, if it has one and is more than a single.
    [[nodiscard]] std::string name() const;
    /// Says where to look, and not what is there. It names no cell, so it needs no labelled grid.
    [[nodiscard]] std::string nudge() const;
    /// The reason and the conclusion, as `explain` gives them.
    [[nodiscard]] std::string sentence() const;
    /// The same at more length. A chain or a wing is followed link by link.
    [[nodiscard]] std::string explanation() const;
    /// The digit that the step lets the reader write next, if there is one.
    [[nodiscard]] std::string consequence() const;
    /// Says why a diagram has fewer pencil marks than the reader might expect, if it does.
    [[nodiscard]] std::string about_the_notes() const;

private:
    [[nodiscard]] std::string in_its_grid(const std::string& text) const;
    [[nodiscard]] std::string where_to_look() const;
    [[nodiscard]] std::string house_to_look_at() const;
    [[nodiscard]] std::string along_the_chain() const;
    [[nodiscard]] std::string by_the_pivot() const;
    /// Takes the phrase for children where the reader is one and there is such a phrase.
    [[nodiscard]] std::string say(const std::string& key, const Fillings& fillings) const;

    const WorkedStep& worked_;
    const Step& step_;
    const Wording& wording_;
    const Symbols& symbols_;
    Reader reader_;
    StepWriter writer_;
};

/// Joins sentences, of which some may be empty.
std::string in_turn(Strings sentences);

}  // namespace gridpress
