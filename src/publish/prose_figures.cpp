#include "publish/prose_figures.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "art/qr_code.hpp"
#include "formats/reader.hpp"
#include "kinds/judging.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"

namespace gridpress {
namespace {

/// A code that is meant to be noticed is larger than the one beside a puzzle.
constexpr Length kQrSquare = mm(0.75);

Puzzle only_puzzle_in(const ProseBlock& figure, const Levels& levels) {
    TextFile file(figure.file, figure.data, Legacy::Refuse);
    std::vector<Puzzle> puzzles;
    read_puzzles(file, [&](const Puzzle& puzzle, const SourceLocation& /*place*/) {
        puzzles.push_back(puzzle);
    });
    if (puzzles.size() > 1) {
        throw Error(fmt::format("{} holds {} puzzles, and a text places one at a time", figure.file,
                                puzzles.size()),
                    "save the one that you mean in a file of its own");
    }
    const Judgement result = judge(puzzles.at(0), levels, Grading::Full);
    if (!result.fault.empty()) {
        throw Error(fmt::format("the puzzle in {} is not sound: {}", figure.file, result.fault),
                    "correct it, and see what `gridpress check` says", {}, Fault::FailedCheck);
    }
    return result.puzzle;
}

content::Block grid_figure(Edition& edition, const ProseBlock& figure, Length type_size,
                           Size room) {
    const bool is_answer = figure.type == ProseBlock::Type::Answer;
    const Puzzle puzzle = only_puzzle_in(figure, edition.job().levels);
    const std::string label =
        figure.runs.empty() ? edition.wording().say(is_answer ? "example.solved" : "example.puzzle")
                            : figure.text();
    const Panel panel = Edition::panel({puzzle}, is_answer ? Role::Answer : Role::Puzzle,
                                       {.label = label, .label_is_number = false}, type_size);
    const Length least =
        least_cell_for(edition.context(), panel, is_answer ? Purpose::Checking : Purpose::Solving);
    const Length wanted = std::max(type_size * (is_answer ? 1.7 : 2.6), least);
    const Length cell = std::min(wanted, panel_cell_to_fit(edition.context(), panel, room));
    if (cell < least) {
        throw Error(fmt::format("the cells of this grid would be {}, and need {}",
                                length_text(cell), length_text(least)),
                    "give the text more room");
    }
    const ManifestGrid entry{
        .role = Role::Example, .unsolved = !is_answer, .is_plain_answer = is_answer};
    return grid_block(edition, panel, puzzle, entry, cell);
}

}  // namespace

content::Block qr_code_figure(const ProseBlock& figure) {
    if (figure.type != ProseBlock::Type::QrCode) {
        throw Error("a puzzle cannot be placed in this text", "move it to a page inside the book",
                    figure.place);
    }
    Frame code = draw_qr_code(figure.data, kQrSquare);
    const Rect whole{{}, {}, code.size.width, code.size.height};
    // A scanner needs white round the squares, also on a coloured cover.
    code.items.insert(code.items.begin(), Block{whole, Ink::white()});
    if (figure.data.starts_with("https://") || figure.data.starts_with("http://")) {
        code.add(Link{whole, 0, figure.data});
    }
    return content::drawing(std::move(code)).called("the QR code");
}

content::Block prose_figure(Edition& edition, const ProseBlock& figure, Length type_size,
                            Size room) {
    return at_place(figure.place, [&] {
        if (figure.type == ProseBlock::Type::QrCode) {
            return qr_code_figure(figure);
        }
        return grid_figure(edition, figure, type_size, room);
    });
}

}  // namespace gridpress
