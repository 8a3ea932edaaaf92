#include "publish/book/chapters.hpp"

#include <algorithm>

namespace gridpress {

bool have_same_rules(const Puzzle& one, const Puzzle& other) {
    return one.kind == other.kind && one.size == other.size && one.grids == other.grids &&
           one.complete == other.complete && one.word.has_value() == other.word.has_value();
}

bool Chapter::is_mixed() const {
    return !std::ranges::all_of(puzzles, [&](const StyledPuzzle& styled) {
        return have_same_rules(styled.puzzle, puzzles.front().puzzle);
    });
}

std::vector<Chapter> chapters_of(const BookSpec& book, const std::vector<NumberedPuzzle>& puzzles) {
    std::vector<Chapter> chapters;
    for (const NumberedPuzzle& own : puzzles) {
        const Section& section = book.sections[own.section];
        if (chapters.empty() || chapters.back().section != &section) {
            chapters.push_back({&section});
        }
        chapters.back().puzzles.push_back(styled_as(own.puzzle, section));
    }
    renumber(chapters);
    return chapters;
}

std::vector<Chapter> stand_in_chapters(const BookSpec& book, const std::vector<Source>& sources) {
    std::vector<Chapter> chapters;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Chapter& chapter = chapters.emplace_back(Chapter{&book.sections[i]});
        for (int index = 0; index < sources[i].count(); ++index) {
            chapter.puzzles.push_back(styled_as(sources[i].sample(index), book.sections[i]));
        }
    }
    renumber(chapters);
    return chapters;
}

bool is_for_children(const BookSpec& book, std::span<const Chapter> chapters) {
    if (book.is_for_children) {
        return *book.is_for_children;
    }
    bool has_childrens = false;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const Puzzle& puzzle = styled.puzzle;
            const bool is_childrens = puzzle.level == "starter" || puzzle.level == "gentle" ||
                                      puzzle.size == 4 || styled.symbols.drawn;
            if (!is_childrens && puzzle.size > 6 && puzzle.level != "easy") {
                return false;
            }
            has_childrens = has_childrens || is_childrens;
        }
    }
    return has_childrens;
}

void renumber(std::vector<Chapter>& chapters) {
    int number = 1;
    for (Chapter& chapter : chapters) {
        chapter.first_number = number;
        number += static_cast<int>(chapter.puzzles.size());
    }
}

}  // namespace gridpress
