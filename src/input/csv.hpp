#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/strings.hpp"
#include "input/text_file.hpp"

namespace gridpress {

struct CsvRecord {
    /// The fields come without their quotes, and without spaces outside quotes. A blank line has
    /// one empty field.
    Strings fields;
    /// The line on which the record starts.
    int line = 0;
};

/// The file's next record, which takes several lines if a quoted field holds line breaks. Throws,
/// with the record's place, if a quote never closes.
std::optional<CsvRecord> read_csv_record(TextFile& file, char separator);

/// The fields of one line, as in a record. Throws if a quote is left open.
Strings csv_fields(std::string_view line, char separator);

/// One line of CSV, without its line end. A field that a spreadsheet would run as a formula gets
/// an apostrophe in front.
std::string csv_line(const Strings& fields);

}  // namespace gridpress
