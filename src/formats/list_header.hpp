#pragma once

#include "formats/reader.hpp"

namespace gridpress {

/// Whether the line is made of headings, and the next that is not empty is a row of a list.
bool heads_list(std::string_view line, TextFile& file);

/// Judges the fields beside each puzzle of a list, by their headings if the list has any.
class ListHeader {
public:
    ListHeader() = default;
    explicit ListHeader(std::string_view line);

    /// The header without those headings that name a rule, whose columns are judged row by row.
    [[nodiscard]] std::string without_rule_headings() const;
    /// Throws if the line of a classic's givens says that the puzzle is a variant.
    void expect_classic(std::string_view line, const ReadOptions& options,
                        const Strings& innocent_names) const;

private:
    enum class Holds { Anything, Kind, Rule, NoRule };
    struct Column {
        std::string heading;
        Holds holds = Holds::Anything;
    };

    std::vector<Column> columns_;
};

}  // namespace gridpress
