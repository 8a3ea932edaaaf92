#include "engine/path_finder.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "engine/ladder.hpp"
#include "engine/path_outline.hpp"
#include "engine/premises.hpp"
#include "engine/shown_in_full.hpp"

namespace gridpress {
namespace {

using Candidates = std::vector<Candidate>;

/// A step that was taken while looking ahead. One that reads a clue has only its conclusion, as
/// most are never shown.
struct Move {
    Step step;
    const Constraint* clue = nullptr;
};

bool is_listed(const Candidates& list, Candidate one) {
    return std::ranges::find(list, one) != list.end();
}

Board with_struck(Board board, const Candidates& struck) {
    for (const Candidate one : struck) {
        board.strike(one.cell, one.digit);
    }
    return board;
}

bool gives_conclusion(const Board& board, const Constraint& clue, const Step& step) {
    if (!step.placed.empty()) {
        return clue.forced(board) == step.placed.front();
    }
    const Candidates struck = ruled_out_by(board, clue);
    return std::ranges::all_of(step.struck, [&](Candidate one) { return is_listed(struck, one); });
}

/// The first strike stays first, as it decides which reason a step gives.
void add_other_strikes(const Board& board, const Constraint& clue, Candidates& struck) {
    const Candidate first = struck.front();
    struck = ruled_out_by(board, clue);
    std::ranges::stable_partition(struck, [&](Candidate one) { return one == first; });
}

bool has_same_reason(const Step& one, const Step& other) {
    const auto reason = [](const Step& step) {
        return std::tie(step.variant, step.houses, step.possibilities, step.places, step.facts,
                        step.named_cells, step.named_digits, step.struck);
    };
    return reason(one) == reason(other);
}

/// Some of the strikes in `pool` with which `holds` is true of the board, and none that it can do
/// without. It must be true with all of them. The last in the pool are the first to be given up.
template <typename Holds>
Candidates fewest_strikes(const Board& board, Candidates pool, const Constraint& clue,
                          Holds holds) {
    if (pool.empty() || holds(board)) {
        return {};
    }
    const auto try_without = [&](auto is_dropped) {
        Candidates rest = pool;
        if (std::erase_if(rest, is_dropped) > 0 && holds(with_struck(board, rest))) {
            pool = std::move(rest);
        }
    };
    try_without([&](Candidate one) { return !clue.set().contains(one.cell); });
    const Candidates order(pool.rbegin(), pool.rend());
    for (const Candidate tried : order) {
        try_without([&](Candidate one) { return one == tried; });
    }
    return pool;
}

class PathFinder {
public:
    PathFinder(const SolverRules& rules, const Board& start, PathOptions options)
        : rules_(rules), options_(options), board_(start) {
        for (const Constraint* clue : cheapest_first(rules)) {
            clues_.push_back({clue});
        }
    }

    Path outline() {
        merges_singles_ = true;
        return run();
    }

    Path run() {
        path_.needs.digits = Rung::HiddenSingles;
        const std::size_t open = board_.open_cells().size();
        path_.steps.reserve(merges_singles_ ? open / 2 : open + open / 2);
        while (!board_.solved()) {
            const bool found = !board_.broken() && (next_digit(rules_.limit) ||
                                                    (!rules_.limit.allows_all() && next_digit({})));
            if (!found) {
                path_.needs.digits = Rung::Beyond;
                break;
            }
        }
        return std::move(path_);
    }

private:
    /// A clue, and whether its cells have changed since it last gave no digit, or no strike.
    struct WatchedClue {
        const Constraint* constraint = nullptr;
        bool may_force = true;
        bool may_strike = true;
    };

    /// Takes all the hidden singles that follow from one another as one step.
    bool merged_singles() {
        const CellSet open = board_.open_cells();
        while (board_.fill_hidden_singles()) {
        }
        const CellSet filled = open - board_.open_cells();
        if (filled.empty()) {
            return false;
        }
        Step& step = path_.steps.emplace_back();
        step.technique = techniques::kHiddenSingle;
        step.placed.reserve(filled.size());
        for (const Cell cell : filled) {
            step.placed.push_back({cell, board_.candidates(cell).first()});
            if (plain_ && !board_.solved()) {
                plain_->place(cell, step.placed.back().digit);
            }
        }
        return true;
    }

    bool next_digit(const TechniqueLimit& limit) {
        if (merges_singles_ && merged_singles()) {
            return true;
        }
        if (techniques::Found single = techniques::hidden_single(board_)) {
            note_premises(*single, board_);
            add(std::move(*single));
            return true;
        }
        if (!plain_) {
            begin_looking_ahead();
        }
        for (WatchedClue& clue : clues_) {
            clue = {clue.constraint};
        }
        Board ahead = board_;
        ahead.take_changes();
        std::vector<Move> moves;
        while (!ahead.broken()) {
            if (std::optional<Move> last = placement(ahead, limit)) {
                moves.push_back(std::move(*last));
                show(needed_moves(std::move(moves)));
                return true;
            }
            std::optional<Move> move = easiest_strike(ahead, limit);
            if (!move) {
                break;
            }
            ahead.apply(move->step);
            moves.push_back(std::move(*move));
            const CellSet changed = ahead.take_changes();
            for (WatchedClue& clue : clues_) {
                if (clue.constraint->set().meets(changed)) {
                    clue = {clue.constraint};
                }
            }
        }
        return false;
    }

    /// A puzzle that rung 1 finishes is shown with that alone. In any other, a digit that rung 2
    /// gives at once comes before the reading of clues for strikes.
    void begin_looking_ahead() {
        plain_.emplace(board_.topology(), board_.grid());
        placing_rung_ = std::min(options_.highest, Rung::NakedSingles);
        if (placing_rung_ > Rung::HiddenSingles && !clues_.empty() && !options_.takes_any_single) {
            Board trial = board_;
            Budget uncounted(0);
            solve_fast(rules_, trial, Rung::HiddenSingles, uncounted);
            placing_rung_ = trial.solved() ? Rung::HiddenSingles : placing_rung_;
        }
    }

    void note_premises(Step& step, const Board& ahead) const {
        if (plain_) {
            step.relies_on = premises_of(step, ahead, *plain_);
        }
    }

    [[nodiscard]] Move ladder_move(Step&& step, const Board& ahead) const {
        note_premises(step, ahead);
        return {std::move(step)};
    }

    std::optional<Move> forced_digit(const Board& ahead, Rung rung, const TechniqueLimit& limit) {
        for (WatchedClue& clue : clues_) {
            const Technique& technique = clue.constraint->technique();
            if (!clue.may_force || technique.rung != rung || !limit.allows(technique.name)) {
                continue;
            }
            if (const std::optional<Candidate> digit = clue.constraint->forced(ahead)) {
                return Move{{.placed = {*digit}}, clue.constraint};
            }
            clue.may_force = false;
        }
        return std::nullopt;
    }

    std::optional<Move> placement(const Board& ahead, const TechniqueLimit& limit) {
        if (techniques::Found single = techniques::hidden_single(ahead)) {
            return ladder_move(std::move(*single), ahead);
        }
        std::optional<Move> move = forced_digit(ahead, Rung::HiddenSingles, limit);
        if (move || placing_rung_ < Rung::NakedSingles) {
            return move;
        }
        techniques::Found single = techniques::naked_single(ahead);
        if (single && limit.allows(single->technique.name)) {
            return ladder_move(std::move(*single), ahead);
        }
        return forced_digit(ahead, Rung::NakedSingles, limit);
    }

    std::optional<Move> clue_strike(const Board& ahead, Rung rung, const TechniqueLimit& limit) {
        for (WatchedClue& clue : clues_) {
            const Technique& technique = clue.constraint->technique();
            if (!clue.may_strike || technique.rung != rung || !limit.allows(technique.name)) {
                continue;
            }
            Candidates struck = ruled_out_by(ahead, *clue.constraint);
            if (!struck.empty()) {
                return Move{{.struck = std::move(struck)}, clue.constraint};
            }
            clue.may_strike = false;
        }
        return std::nullopt;
    }

    std::optional<Move> easiest_strike(const Board& ahead, const TechniqueLimit& limit) {
        Budget uncounted(0);
        for (Rung rung = Rung::HiddenSingles; rung <= options_.highest; rung = rung_above(rung)) {
            if (rung >= Rung::Subsets) {
                if (techniques::Found step = step_on(ahead, rung, limit, uncounted)) {
                    return ladder_move(std::move(*step), ahead);
                }
            }
            std::optional<Move> move = clue_strike(ahead, rung, limit);
            // Above rung 1 a clue may look beyond its own cells, so all are read once more before
            // the path takes a rung that it has not needed yet.
            if (!move && rung > Rung::HiddenSingles && rung >= path_.needs.digits) {
                for (WatchedClue& clue : clues_) {
                    clue.may_strike = clue.may_strike || clue.constraint->technique().rung == rung;
                }
                move = clue_strike(ahead, rung, limit);
            }
            if (move) {
                return move;
            }
        }
        return std::nullopt;
    }

    /// The last move, which writes a digit, and those that it rests on. Of a clue's strikes only
    /// the needed ones are left.
    [[nodiscard]] std::vector<Move> needed_moves(std::vector<Move> moves) const {
        Candidates pool;
        for (const Move& move : moves) {
            pool.insert(pool.end(), move.step.struck.begin(), move.step.struck.end());
        }
        Candidates needed;
        const auto is_needed = [&](Candidate one) { return is_listed(needed, one); };
        std::vector<Move> kept;
        for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
            Step& step = move->step;
            pool.resize(pool.size() - step.struck.size());
            std::erase_if(step.struck, std::not_fn(is_needed));
            if (step.struck.empty() && step.placed.empty()) {
                continue;
            }
            if (const Constraint* clue = move->clue) {
                // What is shown anyway costs the reader nothing more.
                Candidates shown_anyway;
                Candidates others;
                std::ranges::partition_copy(pool, std::back_inserter(shown_anyway),
                                            std::back_inserter(others), is_needed);
                step.relies_on = fewest_strikes(
                    with_struck(board_, shown_anyway), std::move(others), *clue,
                    [&](const Board& board) { return gives_conclusion(board, *clue, step); });
            }
            needed.insert(needed.end(), step.relies_on.begin(), step.relies_on.end());
            kept.push_back(std::move(*move));
        }
        std::ranges::reverse(kept);
        return kept;
    }

    /// Takes the moves on the reader's board, and gives each the reason that holds there.
    void show(std::vector<Move> moves) {
        for (Move& move : moves) {
            if (move.clue == nullptr) {
                if (move.step.placed.empty()) {
                    conclude_on(board_, move.step);
                }
                add(std::move(move.step));
                continue;
            }
            if (!move.step.placed.empty()) {
                show_clue_step(*move.clue, move.step);
            }
            // A step has one conclusion, so one reading of a clue may take several.
            Candidates& left = move.step.struck;
            while (!left.empty()) {
                show_clue_step(*move.clue, move.step);
                std::erase_if(left, [&](Candidate one) {
                    return !board_.candidates(one.cell).contains(one.digit);
                });
            }
        }
    }

    void show_clue_step(const Constraint& clue, const Step& conclusion) {
        Step bare{.placed = conclusion.placed, .struck = conclusion.struck};
        if (options_.with_all_premises && bare.placed.empty() &&
            dynamic_cast<const ShownInFull*>(&clue) != nullptr) {
            add_other_strikes(board_, clue, bare.struck);
        }
        Step step = with_reason(board_, clue, bare);
        if (step.struck.empty()) {
            step.struck = conclusion.struck;
        }
        if (options_.with_all_premises && plain_) {
            Candidates struck;
            for (const Cell cell : board_.open_cells()) {
                for (const Digit digit : plain_->candidates(cell) - board_.candidates(cell)) {
                    struck.push_back({cell, digit});
                }
            }
            const Step shown{.placed = step.placed, .struck = step.struck};
            Candidates premises = fewest_strikes(*plain_, struck, clue, [&](const Board& board) {
                return gives_conclusion(board, clue, shown) &&
                       has_same_reason(with_reason(board, clue, shown), step);
            });
            step.relies_on = std::move(premises);
        }
        add(std::move(step));
    }

    [[nodiscard]] CellSet forced_cells(Rung highest) const {
        CellSet cells;
        for (const WatchedClue& clue : clues_) {
            if (clue.constraint->technique().rung > highest) {
                break;
            }
            if (const std::optional<Candidate> digit = clue.constraint->forced(board_)) {
                cells.insert(digit->cell);
            }
        }
        return cells;
    }

    void add(Step&& step) {
        const bool is_forced = step.cases > 0 && !step.placed.empty();
        step.open_moves = (is_forced ? forced_cells(step.technique.rung)
                                     : techniques::hidden_single_cells(board_))
                              .size();
        path_.needs.digits = std::max(path_.needs.digits, step.technique.rung);
        board_.apply(step);
        if (plain_ && !step.placed.empty()) {
            plain_->place(step.placed.front().cell, step.placed.front().digit);
        }
        path_.steps.push_back(std::move(step));
    }

    const SolverRules& rules_;
    PathOptions options_;
    bool merges_singles_ = false;
    std::vector<WatchedClue> clues_;
    /// What the reader knows from the steps so far.
    Board board_;
    /// The same digits with nothing struck. It is made when hidden singles first run out.
    std::optional<Board> plain_;
    /// The highest rung whose digits are written before anything is struck.
    Rung placing_rung_ = Rung::HiddenSingles;
    Path path_;
};

}  // namespace

Path find_path(const SolverRules& rules, const Board& start, PathOptions options) {
    return PathFinder(rules, start, options).run();
}

Path outline_path(const SolverRules& rules, const Board& start) {
    return PathFinder(rules, start, {}).outline();
}

}  // namespace gridpress
