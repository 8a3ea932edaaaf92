#include "input/csv.hpp"

#include "core/error.hpp"

namespace gridpress {

Strings csv_fields(std::string_view line, char separator) {
    Strings fields(1);
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quoted && line.substr(i).starts_with("\"\"")) {
            fields.back() += line[i++];
        } else if (letter == '"' && (quoted || trimmed(fields.back()).empty())) {
            if (!quoted) {
                fields.back().clear();
            }
            quoted = !quoted;
        } else if (letter == separator && !quoted) {
            fields.emplace_back();
        } else {
            fields.back() += letter;
        }
    }
    if (quoted) {
        throw Error("a quote opens on this line and does not close",
                    "close it, or remove the line break inside it");
    }
    return fields;
}

std::string csv_line(const Strings& fields) {
    Strings written;
    for (std::string field : fields) {
        if (trimmed(field).find_first_of("=+-@") == 0) {
            field.insert(0, "'");
        }
        const bool needs_quotes = field.find_first_of(",;\"\t\r\n") != std::string::npos;
        written.push_back(needs_quotes ? "\"" + replaced(field, "\"", "\"\"") + "\"" : field);
    }
    return joined(written, ",");
}

}  // namespace gridpress
