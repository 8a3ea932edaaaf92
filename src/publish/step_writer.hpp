#pragma once

#include "art/symbols.hpp"
#include "config/wording.hpp"
#include "model/step.hpp"
#include "publish/cell_letters.hpp"

namespace gridpress {

/// Puts a step, and the things that it names, into the reader's language.
///
/// A step's phrase is `step.TECHNIQUE` or `step.TECHNIQUE-VARIANT`, and may hold these:
///
///   {house} {cover} {cells} {first} {last} {digits} {chain} {ship} {clue} {length}
///   {count}      the step's `cases`
///   {cases}      its possibilities, as "2 or 5", or as "(1, 2) or (2, 4)"
///   {sums}       the same as "1+5 or 2+4"; a 0 is a cell that is still open, shown as "?"
///   {equations}  the same with the first digit as the total: "1+4 = 5 or 3+4 = 7"
///   {ships}      the same as listed ships: "1–5 and 2–4–3"
///   {places}     its places, as "(r1c1, r1c4) or (r1c2, r1c5)"
///   {spans}      the same by their ends: "r1c1–r1c4 or r1c2–r1c5"
///   {ways}       each span with the possibility of the same number: "r1c1–r1c4 (3+8)"
///   {placings}   the same with listed ships: "r1c1–r1c2 (1–5)"
///
/// Each fact, and each list of named cells or digits, goes by its name. Lists are joined by "and";
/// with `any` before the name, as in {anycells} or {anydigits}, by "or". Named cells that have as
/// many sets of digits of the same name are shown with those: "r1c1 (2, 5) and r1c2 (4)".
class StepWriter {
public:
    /// The wording and the symbols must outlive the writer.
    StepWriter(int size, const Wording& wording, const Symbols& symbols)
        : size_(size), wording_(wording), symbols_(symbols), letters_(wording) {}

    [[nodiscard]] std::string reason(const Step& step) const;
    [[nodiscard]] std::string conclusion(const Step& step) const;

    [[nodiscard]] std::string cell(Cell cell) const;
    [[nodiscard]] std::string cells(const Cells& list) const;
    [[nodiscard]] std::string symbol(Digit digit) const;
    [[nodiscard]] std::string digits(DigitSet set) const;
    /// A box goes by where it lies, as "the middle-left box", if there are three a side at most.
    [[nodiscard]] std::string house(HouseName name) const;
    [[nodiscard]] std::string houses(const std::vector<HouseName>& list) const;

private:
    [[nodiscard]] std::string phrase_key(const Step& step) const;
    [[nodiscard]] Strings cell_names(const Cells& list) const;
    [[nodiscard]] Strings symbols_of(DigitSet set) const;
    [[nodiscard]] std::string series(const std::vector<Digit>& list,
                                     std::string_view between) const;
    [[nodiscard]] std::string span(const Cells& place) const;
    [[nodiscard]] std::string any_of(Strings items) const;
    [[nodiscard]] std::string struck(const std::vector<Candidate>& candidates) const;
    void add_cases(const Step& step, Fillings& fillings) const;
    void add_named(const Step& step, Fillings& fillings) const;

    int size_;
    const Wording& wording_;
    const Symbols& symbols_;
    CellLetters letters_;
};

}  // namespace gridpress
