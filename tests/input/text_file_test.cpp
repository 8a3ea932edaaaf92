#include "input/text_file.hpp"

#include "input/csv.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

using namespace std::string_literals;

std::string decoded(const std::string& bytes) {
    return TextFile("in", bytes, Legacy::Windows1252).rest(1U << 20U);
}

std::vector<std::pair<int, Strings>> records_in(const std::string& text) {
    TextFile file("in", text, Legacy::Refuse);
    std::vector<std::pair<int, Strings>> records;
    while (const auto record = read_csv_record(file, ',')) {
        records.emplace_back(record->line, record->fields);
    }
    return records;
}

}  // namespace

TEST_CASE("every form of Unicode gives the same text") {
    CHECK(decoded("\xFF\xFEZ\0o\0\xEB\0\r\0\n\0"s) == "Zoë\n");
    CHECK(decoded("\xFE\xFF\0Z\0o\0\xEB"s) == "Zoë\n");
    CHECK(decoded("Z\0o\0\xEB\0\n\0"s) == "Zoë\n");
    CHECK(decoded("\0Z\0o\0\xEB\0\n"s) == "Zoë\n");
    CHECK(decoded("\xFF\xFE\0\0Z\0\0\0o\0\0\0\xEB\0\0\0"s) == "Zoë\n");
    CHECK(decoded("Zo\xEB \x80\nZoë\n") == "Zoë €\nZoë\n");
}

TEST_CASE("a character of UTF-16 may lie across two reads of a file") {
    Folder folder;
    const std::string start(32'766, 'a');
    TextFile file(folder.put("long.txt", as_utf16(start) + "\x42\xD8\xB7\xDF"), Legacy::Refuse);
    CHECK(file.rest(1U << 20U) == start + "𠮷\n");
}

TEST_CASE("damaged text is refused at its line") {
    CHECK_HAS(refusal([] { decoded(as_utf16("a\nb\nc") + "d"); }), "in:3: this line holds half");
    CHECK_HAS(refusal([] { decoded(as_utf16("a\nb") + "\x42\xD8z\0"s); }), "in:2:");
    CHECK_FALSE(is_utf8("\xC0\xAF"));
    CHECK_FALSE(is_utf8("\xED\xA0\x80"));
}

TEST_CASE("a CSV record knows its first line, however many it takes") {
    CHECK(records_in("a,\"b\r\n\r\n\"\"c\"\"\"\r\n\r\nd \"e\" f, g ,\n") ==
          std::vector<std::pair<int, Strings>>{
              {1, {"a", "b\n\n\"c\""}}, {4, {""}}, {5, {"d \"e\" f", "g", ""}}});
}

TEST_CASE("a stray quote does not swallow the rows below it") {
    CHECK_HAS(refusal([] { records_in("a\n\"b\nc\n"); }), "in:2: a quote opens");
    CHECK_HAS(refusal([] { records_in("a\n\"b\nc\n\"d, e\"\n"); }), "in:2: a quote opens");
}

}  // namespace gridpress::test
