#include "input/class_list.hpp"

#include "core/random.hpp"
#include "input/csv.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Strings names_in(const std::string& text, const Strings& columns = {}) {
    Strings names;
    for (const ListedPupil& pupil : parse_class_list("class", text, {columns}).pupils) {
        names.push_back(pupil.name);
    }
    return names;
}

}  // namespace

TEST_CASE("class lists as teachers save them") {
    const std::string text = GENERATE(
        std::string("Ada Elm\nBen Oak\nAda Elm"), "\uFEFFAda Elm\r\n\r\nBen  Oak \r\nAda Elm\r\n",
        "Name\nAda Elm\nBen Oak\nAda Elm\n", "Class 4B\nAda Elm\nBen Oak\nAda Elm\n",
        "First name,Last name\nAda,Elm\nBen,Oak\nAda,Elm\n",
        "Autumn term;;\nNo.;Surname;First name\n1;Elm;Ada\n;;\n2;Oak;Ben\n3;Elm;Ada\n",
        "Nom\tPrénom\nElm\tAda\nOak\tBen\nElm\tAda\n",
        "\"Ada\",\"Elm\"\n\"Ben\",\"Oak\"\n\"Ada\",\"Elm\"\n",
        "1,Ada Elm,a@example.org\n2,Ben Oak,b@example.org\n3,Ada Elm,c@example.org\n",
        as_utf16("Name\r\nAda Elm\r\nBen Oak\r\nAda Elm\r\n"));
    INFO(text);
    CHECK(names_in(text) == Strings{"Ada Elm", "Ben Oak", "Ada Elm"});
}

TEST_CASE("Windows-1252 is understood") {
    CHECK(names_in("Zo\xEB\nO\x92Neil\n") == Strings{"Zoë", "O’Neil"});
}

TEST_CASE("an unclear column is refused, naming the key that settles it") {
    const std::string text = "Ada,Reds,Elm\nBen,Blues,Oak\nCyd,Greens,Fir\n";
    CHECK_HAS(refusal([&] { names_in(text); }), "`name_column`");
    CHECK(names_in(text, {"1", "3"}) == Strings{"Ada Elm", "Ben Oak", "Cyd Fir"});
}

TEST_CASE("names survive a round trip through CSV") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        std::string text = "No.,Name\n";
        Strings names(random.between(1, 8));
        for (std::string& name : names) {
            name = "Q" + random.pick(Strings{"Ł", ", ", "\"", ";", "<b>", "'"}) + "x";
            text += csv_line({std::to_string(round), name}) + "\n";
        }
        INFO(text);
        CHECK(names_in(text) == names);
    }
}

}  // namespace gridpress::test
