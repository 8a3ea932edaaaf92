#include "input/csv.hpp"

#include <algorithm>

#include <csv.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

/// UTF-8 never has this byte, so it can stand in for a quote that libcsv should not see.
constexpr char kHiddenQuote = '\xFF';

/// In `"Bob" Elm` the quotes are part of the cell, but libcsv would take the first to open it.
std::string with_nickname_quotes_hidden(std::string_view line, char separator) {
    std::string text(line);
    const std::string stops{'"', separator};
    for (auto open = text.find('"'); open != std::string::npos; open = text.find('"', open + 1)) {
        const std::size_t before =
            open == 0 ? std::string::npos : text.find_last_not_of(' ', open - 1);
        const std::size_t close = text.find_first_of(stops, open + 1);
        if ((before != std::string::npos && text[before] != separator) || close == open + 1 ||
            close == std::string::npos || text[close] != '"') {
            continue;
        }
        const std::size_t after =
            text.find_first_not_of(separator == '\t' ? " " : " \t", close + 1);
        if (after != std::string::npos && stops.find(text[after]) == std::string::npos) {
            text[open] = kHiddenQuote;
        }
    }
    return text;
}

/// Gathers one record from libcsv.
class RecordParser {
public:
    RecordParser(char separator, unsigned char options) {
        csv_init(&parser_, options | CSV_REPALL_NL);
        csv_set_delim(&parser_, separator);
    }
    ~RecordParser() { csv_free(&parser_); }
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;

    void add_line(std::string_view line) {
        // The buffer grows by doubling, so that a huge field is not copied over and over.
        csv_set_blk_size(&parser_, csv_get_buffer_size(&parser_) + line.size() + 2);
        for (const std::string_view piece : {line, std::string_view("\n")}) {
            csv_parse(&parser_, piece.data(), piece.size(), add_field, end_record, this);
        }
    }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    bool has_failed() { return csv_error(&parser_) != CSV_SUCCESS; }
    Strings take() { return fields_.empty() ? Strings(1) : std::move(fields_); }

private:
    static void add_field(void* text, std::size_t size, void* self) {
        Strings& fields = static_cast<RecordParser*>(self)->fields_;
        std::ranges::replace(fields.emplace_back(static_cast<char*>(text), size), kHiddenQuote,
                             '"');
    }
    static void end_record(int /*terminator*/, void* self) {
        static_cast<RecordParser*>(self)->has_ended_ = true;
    }

    csv_parser parser_{};
    Strings fields_;
    bool has_ended_ = false;
};

[[noreturn]] void refuse_open_quote(const SourceLocation& place) {
    throw Error("a quote opens on this line and does not close at the end of a cell",
                "close it or remove it; inside a quoted cell, write a quote twice", place);
}

std::string in_quotes(const std::string& field) {
    std::string quoted(csv_write(nullptr, 0, field.data(), field.size()), '"');
    csv_write(quoted.data(), quoted.size(), field.data(), field.size());
    return quoted;
}

}  // namespace

std::optional<CsvRecord> read_csv_record(TextFile& file, char separator) {
    constexpr std::size_t kLongestRecord = 4U << 20U;
    const std::optional<Line> first = file.next();
    if (!first) {
        return std::nullopt;
    }
    RecordParser lenient(separator, 0);
    lenient.add_line(with_nickname_quotes_hidden(first->text, separator));
    if (lenient.has_ended()) {
        return CsvRecord{lenient.take(), first->number};
    }
    // Only well-formed CSV may span lines. Otherwise a stray quote would swallow the rows below.
    RecordParser strict(separator, CSV_STRICT);
    std::size_t bytes = 0;
    for (std::optional<Line> line = first; line && bytes < kLongestRecord; line = file.next()) {
        strict.add_line(line->text);
        bytes += line->text.size() + 1;
        if (strict.has_failed()) {
            break;
        }
        if (strict.has_ended()) {
            return CsvRecord{strict.take(), first->number};
        }
    }
    refuse_open_quote({file.name(), first->number});
}

Strings csv_fields(std::string_view line, char separator) {
    RecordParser parser(separator, 0);
    parser.add_line(with_nickname_quotes_hidden(line, separator));
    if (!parser.has_ended()) {
        refuse_open_quote({});
    }
    return parser.take();
}

std::string csv_line(const Strings& fields) {
    Strings written;
    for (std::string field : fields) {
        if (trimmed(field).find_first_of("=+-@") == 0) {
            field.insert(field.begin(), '\'');
        }
        const bool needs_quotes = field.find_first_of(",;\"\t\r\n") != std::string::npos;
        written.push_back(needs_quotes ? in_quotes(field) : field);
    }
    return joined(written, ",");
}

}  // namespace gridpress
