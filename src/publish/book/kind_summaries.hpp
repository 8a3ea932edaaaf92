#pragma once

#include "publish/book/typography.hpp"
#include "publish/teaching/diagram_setter.hpp"

namespace gridpress {

/// What a book says of one kind of puzzle.
struct KindRules {
    std::string title;
    std::string rules;
    StyledPuzzle example;
};

[[nodiscard]] Error example_too_large();

/// How the solution of a worked example is drawn and described.
struct ExampleSolution {
    /// With `Answer`, no cell is pointed out.
    Role role = Role::Example;
    std::string caption;
};

[[nodiscard]] ExampleSolution solution_to_show(const StyledPuzzle& example, const Wording& wording);

/// Sets the rules of many kinds, several to a page. Each kind has a solved example and perhaps one
/// move, and the grids of a page grow until it is full.
class KindSummaries {
public:
    KindSummaries(Edition& edition, const TypeScale& scale, Size body, Reader reader);

    void add(const KindRules& kind, bool with_move);
    /// Says what the marks in the diagrams of the moves mean. It is empty if there are none.
    [[nodiscard]] std::optional<content::Block> key() const;
    /// `opening` starts the first page.
    [[nodiscard]] content::Block pages(content::Blocks opening) const;

private:
    /// Blocks that stay together, with their grids at some multiple of their usual size.
    using Part = std::function<content::Block(double)>;
    using Parts = std::vector<Part>;

    /// A solved example, or the diagram of a move.
    struct Illustration {
        std::function<content::Block(Length)> with_cell;
        Length least_cell;
        /// The largest cell with which it takes only half of the page's width.
        Length half_width_cell;
        content::Block caption;
        /// The height of the labels above a diagram with some cell. An example has none.
        std::function<Length(Length)> labels_above;
    };

    [[nodiscard]] Illustration solution_of(const StyledPuzzle& example) const;
    [[nodiscard]] std::optional<Illustration> move_in(const StyledPuzzle& example);
    [[nodiscard]] Length width_of(const Illustration& figure, Length cell) const;
    [[nodiscard]] bool has_room_beside(content::Blocks words, const Illustration& figure,
                                       Length cell) const;
    [[nodiscard]] Part side_by_side(const Illustration& move, const Illustration& solution,
                                    Length usual_cell) const;
    /// The words and the caption stand beside the figure if there is room, and otherwise round it.
    [[nodiscard]] Part with_words(const content::Blocks& words, const Illustration& figure,
                                  Length usual_cell) const;
    /// Makes one part of a kind's rules and its first figure, unless no page could hold both.
    [[nodiscard]] Parts under_rules(const content::Blocks& words, const Part& figure) const;
    /// An empty part stands for the space between two kinds, to which `gap` is added.
    [[nodiscard]] content::Block page_of(const Parts& parts, double growth, Length gap) const;
    [[nodiscard]] Length height_of(const Parts& parts, double growth) const;
    [[nodiscard]] content::Block filled_page(const Parts& parts) const;

    Edition& edition_;
    DrawContext& context_;
    TypeScale scale_;
    Size body_;
    DiagramSetter setter_;
    Length gap_;
    Length half_width_;
    /// The parts of each kind, in order.
    std::vector<Parts> kinds_;
    std::vector<SizedDiagram> diagrams_;
};

}  // namespace gridpress
