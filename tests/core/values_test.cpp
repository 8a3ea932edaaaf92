#include <fmt/format.h>

#include "config/looks.hpp"
#include "config/wording.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "formats/lz_string.hpp"
#include "input/csv.hpp"
#include "input/prose.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

std::string random_text(Random& random, std::string_view alphabet, int most) {
    std::string text(random.between(1, most), ' ');
    for (char& letter : text) {
        letter = random.pick(alphabet);
    }
    return text;
}

}  // namespace

TEST_CASE("lengths are read as people type them") {
    for (const char* typed : {"7.5cm", "7,5cm", "7.5 cm", "75MM", " 7.5\u00A0cm "}) {
        CHECK(parse_length(typed).millimetres() == Approx(75));
    }
    CHECK(parse_length("6pc") == inch(1));
    for (const char* typed : {"6x9in", "6 x 9 in", "6×9in", "6inx9in"}) {
        CHECK(parse_size(typed) == Size{inch(6), inch(9)});
    }
    CHECK(parse_size("A4") == Size{mm(210), mm(297)});
    CHECK_HAS(refusal([] { parse_length("7"); }), "has no unit");
    CHECK_HAS(refusal([] { parse_length("-7cm"); }), "is not a length");
    CHECK_HAS(refusal([] { parse_length("900in"); }), "limit");
}

TEST_CASE("dates have one form") {
    CHECK_HAS(refusal([] { parse_date("03/04/2027"); }), "write year-month-day");
    CHECK_HAS(refusal([] { parse_date("2027-02-29"); }), "there is no date");
    CHECK(date_text(parse_date("2028-02-29") + std::chrono::days(1)) == "2028-03-01");
}

TEST_CASE("small values survive a round trip") {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int least = random.below(100);
        const Range<int> range{least, least + random.below(3)};
        CHECK(parse_range(range_text(range)) == range);

        const Date day(std::chrono::days(random.below(40'000)));
        CHECK(parse_date(date_text(day)) == day);

        const Length length = mm(random.between(1, 9000) / 10.0);
        CHECK(parse_length(length_text(length)).points() == Approx(length.points()));

        const int colour = random.below(1 << 24);
        CHECK(parse_colour(fmt::format("#{:06x}", colour)).on_screen().blue * 255 ==
              Approx(colour % 256));

        const std::string json = random_text(random, "{}[]\"abc:,01", 400);
        CHECK(lz_unpack(lz_pack(json)) == json);

        const Strings fields{random_text(random, "ab,;\"", 6), random_text(random, "c\",", 6)};
        CHECK(csv_fields(csv_line(fields), ',') == fields);

        const std::string word = random_text(random, "abc<>&", 8);
        const std::vector<ProseRun> runs{
            {"x ", false, false}, {word, true, false}, {" y ", false, false}, {word, false, true}};
        CHECK(parse_prose(fmt::format("x **{0}** y *{0}*", word), {}).at(0).runs == runs);
    }
}

TEST_CASE("CSV that we write holds no live formula") {
    CHECK(csv_line({"=1+1", "@x", "-2", "+3", "plain"}) == "'=1+1,'@x,'-2,'+3,plain");
}

TEST_CASE("braces in a filling stay as they are") {
    CHECK(filled_in("{title} {n}", {{"title", "{n}"}, {"n", "2"}}) == "{n} 2");
}

TEST_CASE("the generator is SplitMix64, so it is the same everywhere") {
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAFULL);
    CHECK(random.next() == 0x6E789E6AA1B965F4ULL);
}

TEST_CASE("of several failures in parallel, the first is reported") {
    const auto fail = [](std::size_t i) {
        if (i >= 7) {
            throw Error("at " + std::to_string(i));
        }
    };
    CHECK(refusal([&] { in_parallel(100, 8, fail); }) == "gridpress: at 7");
}

}  // namespace gridpress::test
