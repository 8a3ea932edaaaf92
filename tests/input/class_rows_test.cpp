// Which rows and columns of a class list are pupils' names.
#include <set>

#include <fmt/core.h>

#include "core/random.hpp"
#include "input/class_list.hpp"
#include "input/csv.hpp"
#include "support/support.hpp"
#include "support/workbook.hpp"

namespace gridpress::test {
namespace {

using Example = std::pair<std::string, std::string>;

std::string names_of(const ClassList& list) {
    Strings names;
    for (const ListedPupil& pupil : list.pupils) {
        names.push_back(pupil.name);
    }
    return joined(names, "/");
}

/// The names with slashes between them, or the message of the refusal.
std::string reading_of(const std::string& bytes, const ClassListOptions& options = {}) {
    std::string names;
    const std::string message =
        refusal([&] { names = names_of(parse_class_list("class", bytes, options)); });
    return names + message;
}

void check_readings(const std::vector<Example>& examples) {
    for (const auto& [text, names] : examples) {
        INFO(text);
        CHECK(reading_of(text) == names);
    }
}

/// Each line of the CSV is a row of the tab.
std::string tab_of(const std::string& csv) {
    std::string xml = "<worksheet><sheetData>";
    for (const std::string& line : split(csv, '\n')) {
        xml += "<row>";
        for (const std::string& cell : csv_fields(line, ',')) {
            xml += "<c t='inlineStr'><is><t>" + markup_escaped(cell) + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

std::string list_fixture(const std::string& name) {
    return file_text(source_path("tests/fixtures/class-lists/" + name));
}

}  // namespace

TEST_CASE("a parent's name is never taken for the pupil's") {
    for (const char* text :
         {"Pupil,First name (carer),Last name (carer)\nAda Elm,Una,Elm\n",
          "Kind;Vorname (Vater);Nachname (Vater)\nAda Elm;Udo;Elm\n",
          "Child,First name (carer)\nAda,Una\n", "Pupil,First name,Last name\nAda Elm,Una,Elm\n"}) {
        INFO(text);
        CHECK(reading_of(text).find("could be in column 1 or in column 2") != std::string::npos);
        CHECK(reading_of(text, {.name_columns = {"1"}}).find("Ada") != std::string::npos);
    }
    check_readings({
        {"Pupil,First name,Last name\nADA ELM,Ada,Elm\n", "Ada Elm"},
        {"First name (required),Last name (required),House\nAda,Elm,North\n", "Ada Elm"},
        {"ชื่อ,นามสกุล\nมาลี,ทองดี\nมาลี,แสงทอง\n", "มาลี ทองดี/มาลี แสงทอง"},
    });
}

TEST_CASE("names with full-width separators between them are not one pupil") {
    for (const char* text : {"陈静，刘洋，赵磊\n", "陈静、刘洋\n", "陈静；刘洋\n赵磊；孙丽\n"}) {
        INFO(text);
        CHECK(reading_of(text).find("several pupils") != std::string::npos);
    }
}

TEST_CASE("two pupils on a line are not one") {
    for (const char* line :
         {"Ada Elm and Ben Oak", "Ada & Ben", "Ada Elm / Ben Oak", "Ada Elm/Ben Oak", "Ana y Luca",
          "Ada Elm    Ben Oak", "\"Ada Elm, Ben Oak\""}) {
        INFO(line);
        CHECK_HAS(reading_of(std::string("Cyd Fir\nDee Yew\n") + line),
                  "class:3: this could be several");
    }
    CHECK_HAS(reading_of("1. Ada Elm 2. Ben Oak\n3. Cyd Fir\n4. Dee Yew\n"), "several pupils");
    check_readings({
        {"Ana Olmo y Roble\nRavi Elm s/o Dev Elm Oak\n",
         "Ana Olmo y Roble/Ravi Elm s/o Dev Elm Oak"},
        {"Ada     Elm\nBen     Oak\n", "Ada Elm/Ben Oak"},
        {"\"Olmo Roble, Ana Luz\"\n\"Elm, Ada\"\n", "Olmo Roble, Ana Luz/Elm, Ada"},
    });
}

TEST_CASE("a heading or a total in a language that we do not know gets no sheet") {
    for (const char* text :
         {"1. 陈静\n2. 刘洋\n3. 赵磊\n班主任\n", "1、陈静\n2、刘洋\n女生\n3、赵磊\n",
          "1,Ada Çam\n2,Can Meşe\n3,Ece Ak\n,Sınıf Mevcudu\n", "שם התלמיד\nאלון ברוש\nתמר ארז\n",
          "اسم الطالبة\nريم سنديان\nهدى أرز\n", "生徒氏名\n松本花\n杉山空\n",
          "三年级二班学生\n陈静\n刘洋\n赵小磊\n", "나비반\n\n김하늘\n이바다\n박나무\n",
          "김하늘,70\n이바다,80\n박나무,95\n총점,245\n", "Aino,7\nEero,8\nOnni,8\nKeskiarvo,7.67\n",
          "Aino Puu\nEero Koivu\nOnni Kuusi\nYhteensä 3\n",
          "Nome;Voto\nAda;6\nLuca;8\nMedia;7\n"}) {
        INFO(text);
        CHECK_HAS(reading_of(text), "`pupil_rows`");
    }
    check_readings({
        {"कक्षा पाँच\n१. नीम पीपल\n२. आम बरगद\n", "नीम पीपल/आम बरगद"},
        {"שם פרטי,שם משפחה\nאלון,ברוש\n", "אלון ברוש"},
        {"Adı,Soyadı,Puan\nAda,Çam,4\nCan,Meşe,6\nOrtalama,,5\n", "Ada Çam/Can Meşe"},
        {"陈静\n刘洋\n欧阳小磊\n赵小磊\n", "陈静/刘洋/欧阳小磊/赵小磊"},
        {"Name,Age\n田中,8\n山田,9\n佐藤,9\n", "田中/山田/佐藤"},
        {"Öğrenci Listesi 2031\nAda Çam\nCan Ak\n", "Ada Çam/Can Ak"},
        {"Ada,4\nBen,6\nCyd,5\n", "Ada/Ben/Cyd"},
    });
}

TEST_CASE("no part of a name is lost") {
    check_readings({
        {"Elm, Ada\nKing, Jr., Martin\nOak, Ben\n", "Elm Ada/King Jr. Martin/Oak Ben"},
        {"Last,First,Set\nKing, Jr., Martin,2\n", "Martin King Jr."},
        {"Ada Elm\nMartin King, Jr.\n", "Ada Elm/Martin King Jr."},
        {"Name,Class\nAda,III\nBen,IV\n", "Ada/Ben"},
        {"Ada Elm\n\"Bob\" Elm\nBen Oak\n", "Ada Elm/\"Bob\" Elm/Ben Oak"},
        {"Name,Note\n\"Bob\" Elm,\"a, b\"\n", "\"Bob\" Elm"},
        {"First name,Crew\nAda,Oars\nBen,Oars\n", "Ada/Ben"},
    });
    for (const char* text : {"First name,Sukunimi\nAda,Elm\nBen,Oak\n", "Name,\nAda,Elm\nBen,Oak\n",
                             "Surname,Etunimi\nElm,Ada\n", "Elm, Ada\nOak, Ben, Tom\nFir, Cyd\n"}) {
        INFO(text);
        CHECK_HAS(reading_of(text), "`name_column`");
    }
}

TEST_CASE("a surname may be a word of a subheading") {
    check_readings({
        {"Ada Teacher\nBen Class\nCyd Klasse\nDee Oak\n",
         "Ada Teacher/Ben Class/Cyd Klasse/Dee Oak"},
        {"Elm\nClass\nOak\nTeacher\n", "Elm/Class/Oak/Teacher"},
        {"Elm,Ada\nOak,Ben\nKlasse,Cyd\n", "Elm Ada/Oak Ben/Klasse Cyd"},
    });
    CHECK_HAS(reading_of("Ada Elm\nBen Oak\n\nMaple Class\nCyd Fir\n"), "`pupil_rows`");
    CHECK_HAS(reading_of("Klasse,Cyd\nElm,Ada\nOak,Ben\n"), "`pupil_rows`");
}

TEST_CASE("registers, gradebooks and workbooks give their pupils and nothing else") {
    for (const char* name : {"gradebook.csv", "register.csv", "typed.txt", "utf-16.txt",
                             "windows-1250.csv", "workbook.xlsx"}) {
        INFO(name);
        CHECK(reading_of(list_fixture(name), {.code_page = "windows-1250"}) ==
              "Ada Elm/Ben Oak/Cyd Fir");
    }
    check_readings({
        {"Student,ID,Section,Quiz (3)\n,,,Manual Posting\n  Points Possible,,,10\n"
         "\"Elm, Ada\",71,4B,9\n\"Student, Test\",99,4B,\n",
         "Elm, Ada"},
        {"Name,Score\nAda Elm,4\nBen Oak,6\nMean,5\nMax,6\nMin,4\n", "Ada Elm/Ben Oak"},
        {"Nom;Note\nAda Elm;4\nMoyenne de la classe;4\n", "Ada Elm"},
        {"Name\nGroup 1\nAda Elm\n---\nRed group\nBen Oak\nName\nCyd Fir\n3 pupils\n",
         "Ada Elm/Ben Oak/Cyd Fir"},
        {"Name,Quiz\nTopic,Sums\nAda Elm,4\nStd. Dev.,1\nPass rate,50%\n", "Ada Elm"},
        {"Name,No.\nAda Elm,1\n1,Total\n", "Ada Elm"},
        {"Details,Values\nName,Score\nAda Elm,3\n", "Ada Elm"},
        {"Maths List\nAda\nBen\n", "Ada/Ben"},
        {"No.,Name\n1,Ada\n2,\n3,Ben\n4,\n", "Ada/Ben"},
        {"Ada,Elm,7\nBen,Oak,9\nAverage,,8\n", "Ada Elm/Ben Oak"},
    });
}

TEST_CASE("a pupil is never dropped for a word in the name") {
    check_readings({
        {"Ada,Elm\nBen,Child\nCyd,Fir\n", "Ada Elm/Ben Child/Cyd Fir"},
        {"Ben,Child\nAda,Elm\nCyd,Fir\n", "Ben Child/Ada Elm/Cyd Fir"},
        {"1,Christian,Last\n2,Ada,Student\n3,Cyd,Fir\n", "Christian Last/Ada Student/Cyd Fir"},
        {"Elm\nChild\nOak\n", "Elm/Child/Oak"},
        {"Ada List\nBen Register\nCyd Year\n", "Ada List/Ben Register/Cyd Year"},
        {"1. Ada List\n2. Ben Oak\n", "Ada List/Ben Oak"},
        {"Name,Score\nMax,3\nAda,4\nPage,5\nMin,6\nBen,7\n", "Max/Ada/Page/Min/Ben"},
        {"First,Last,Score\nMax,Page,3\nAda,Date,4\nMark,Mean,5\n", "Max Page/Ada Date/Mark Mean"},
        {"Set,Name\nAverage,Ada\nHigh,Ben\n", "Ada/Ben"},
        {"Ada Elm,Student\nBen Oak,Student\nCyd Fir,Student\n", "Ada Elm/Ben Oak/Cyd Fir"},
        {"Student 1\nStudent 2\n", "Student 1/Student 2"},
        {"Ben\nAda 1\nAda 2\nCyd\nDee\n", "Ben/Ada 1/Ada 2/Cyd/Dee"},
        {"11\n12\n", "11/12"},
        {"Ada,Jones\nBen,Evans\n", "Ada Jones/Ben Evans"},
        {"Median Elm\nada oak\nCyd Fir\n", "Median Elm/ada oak/Cyd Fir"},
        {"No,First,Last\n1,Ada,Elm\n2,Ben,Oak\n,Cyd,\n", "Ada Elm/Ben Oak/Cyd"},
    });
}

TEST_CASE("headings say which columns hold the names") {
    check_readings({
        {"Surname Forename,Sex\nElm Ada,F\n", "Elm Ada"},
        {"Parent name,Child's first name,Child's last name\nYew Elm,Ada,Elm\n", "Ada Elm"},
        {"Preferred name,FirstName,LastName\nAddy,Ada,Elm\n", "Ada Elm"},
        {"Name,First name\nAda Elm,Ada\n", "Ada Elm"},
        {"Name;Vorname\nElm;Ada\n", "Ada Elm"},
        {"NOM ET PRÉNOM;CLASSE\nELM Ada;CM1\n", "ELM Ada"},
        {"Primer apellido;Segundo apellido;Nombre\nOlmo;Roble;Ada\n", "Ada Olmo Roble"},
        {"Schüler/in;Klasse\nAda;4b\n", "Ada"},
        {"Student,,Quiz\nFirst,Last,Score\nAda,Elm,3\n", "Ada Elm"},
        {"Butterflies\nName\nAda Elm\nBen Oak\n", "Ada Elm/Ben Oak"},
        {"Name\nElm, Ada\nOak, Ben\n", "Elm Ada/Oak Ben"},
        {"| Name | Set |\n|---|---|\n| Ada | 1 |\n", "Ada"},
        {"Name;Note\nAda;\"a,\nb,\nc,\nd\"\n", "Ada"},
    });
}

TEST_CASE("a doubt is refused, and the key that the message names settles it") {
    struct Doubt {
        std::string text;
        std::string key;
        ClassListOptions settled;
        std::string names;
    };
    const std::vector<Doubt> doubts{
        {"Ada,low\nBen,top\n", "`name_column`", {{"1"}}, "Ada/Ben"},
        {"Ada,Red\nBen,Blue\n", "`name_column`", {.group_column = "2"}, "Ada/Ben"},
        {"Ada Elm,Foxes\nBen Oak,Owls\n", "`name_column`", {{"1"}}, "Ada Elm/Ben Oak"},
        {"Name,,Name\nAda,,Ben\n", "`name_column`", {{"3"}}, "Ben"},
        {"Nimi,Pisteet\nAda,3\n", "`name_column`", {{"1"}}, "Ada"},
        {"Ada Elm\nOak, Ben\nCyd Fir\n", "`name_column`", {{"1", "2"}}, "Ada Elm/Oak Ben/Cyd Fir"},
        {"Boys,Girls\nBen,Ada\nCyd,Dee\n", "`name_column`", {{"2"}}, "Ada/Dee"},
        {"Ada,Name\nBen,Oak\n", "`pupil_rows`", {.pupil_rows = {{1}}}, "Ada Name/Ben Oak"},
        {"Otters List\nAda\nBen\n", "`pupil_rows`", {.pupil_rows = {{2}}}, "Ada/Ben"},
        {"\"Ada\nElm\"\nBen Oak\n", "`pupil_rows`", {.pupil_rows = {{1}}}, "Ada Elm/Ben Oak"},
        {"Child,Ada\nElm,Ben\n", "`pupil_rows`", {.pupil_rows = {{1}}}, "Child Ada/Elm Ben"},
        {"Maple Class\nAda Elm\n", "`pupil_rows`", {.pupil_rows = {{2}}}, "Ada Elm"},
        {"Ada\nBen\nName\nOda\n", "`pupil_rows`", {.pupil_rows = {{1, 2}, {4, 4}}}, "Ada/Ben/Oda"},
        {"Ada\nBen\nAsk at the office\n", "`pupil_rows`", {.pupil_rows = {{1, 2}}}, "Ada/Ben"},
        {"Name,Email\nAda,a@example.org\n,b@example.org\n",
         "`pupil_rows`",
         {.pupil_rows = {{2, 2}}},
         "Ada"},
        {"Jod\xB3"
         "a\n",
         "`encoding`",
         {.encoding = "windows-1250"},
         "Jodła"},
        {"\xC0\xE4\xE0\n", "`encoding`", {.encoding = "windows-1251"}, "Ада"},
        {"\x8F\xBC\n", "`encoding`", {.encoding = "shift_jis"}, "松"},
        {workbook_of({{"4A", tab_of("Name\nAda")}, {"4B", tab_of("Name\nBen")}}),
         "`tab`",
         {.tab = "4b"},
         "Ben"}};
    for (const Doubt& doubt : doubts) {
        INFO(doubt.text);
        CHECK_HAS(reading_of(doubt.text), doubt.key);
        CHECK(reading_of(doubt.text, doubt.settled) == doubt.names);
    }
}

TEST_CASE("names keep their letters") {
    // The last two bytes of the second name are also valid UTF-8.
    CHECK(reading_of("D\xB9"
                     "b\nSOK\xD3\xA3\n",
                     {.code_page = "windows-1250"}) == "Dąb/SOKÓŁ");
    CHECK(reading_of("Zoë\n", {.encoding = "windows-1250"}) == "Zoë");
    CHECK(reading_of("Zoe\u0308\n") == "Zoë");
    CHECK_HAS(reading_of("Ada\n?ucja\n"), "class:2: the name `?ucja` lost letters");
    CHECK_HAS(reading_of("Ada\n#REF!\n"), "class:2: this cell holds a formula");
}

TEST_CASE("the report says what was assumed of a list with no header") {
    const auto report = [](const std::string& text, const ClassListOptions& options = {}) {
        return parse_class_list("class", text, options).report;
    };
    const std::string reversed = "1,Elm,Alder\n2,Oak,Birch\n3,Fir,Cedar\n";
    CHECK_HAS(report(reversed).at(1),
              "as in `Elm Alder`; to turn them round, set `name_column: [3, 2]`");
    CHECK(report(reversed, {.name_columns = {"3", "2"}}).size() == 1);

    const std::string titled = "Butterflies\nAlder\nBirch\n";
    CHECK_HAS(report(titled).at(1), "`Butterflies` is taken for the first pupil");
    CHECK_HAS(report(titled).at(1), "`pupil_rows: 2-`");
    CHECK(report(titled, {.pupil_rows = {{2}}}).size() == 2);
    CHECK(report("Name\nAlder\nBirch\n").size() == 2);
}

TEST_CASE("the report gives the count, the columns and each row left out") {
    const ClassList list =
        parse_class_list("4b", list_fixture("workbook.xlsx"), {.group_column = "group"});
    CHECK(
        list.report ==
        Strings{("4b: read 3 pupils from column 3 (First name) and column 4 (Last name) of the tab "
                 "`4B`, numbers from column 2 (No.), groups from column 5 (Group)"),
                "4b: left out the tab `Notes`", "4b:1: left out `Class 4B`: it is a title",
                "4b:3: left out `No. | First name | Last name | Group`: it is the header",
                "4b:7: left out `Total | 3`: it holds totals, dates or points"});
    CHECK(list.pupils.back().number == "4");
    CHECK(list.pupils.back().group == "Red");
}

TEST_CASE("a workbook's hidden rows, merged cells, readings and prefixes") {
    const std::string tab =
        "<x:worksheet><x:sheetData>"
        "<x:row r='2'><x:c r='A2' t='s'><x:v>0</x:v></x:c><x:c r='C2'><x:v>7</x:v></x:c></x:row>"
        "<x:row r='3'><x:c t='str'><x:f>Z1</x:f><x:v>Ben</x:v></x:c></x:row>"
        "<x:row r='4' hidden='1'><x:c t='s'><x:v>0</x:v></x:c></x:row></x:sheetData>"
        "<x:mergeCells><x:mergeCell ref='C2:C3'/></x:mergeCells></x:worksheet>";
    const std::string bytes = workbook_of({{"Old", tab_of("Cyd"), "hidden"}, {"New", tab}},
                                          "<sst><si><t>松</t><rPh><t>マツ</t></rPh></si></sst>");
    const ClassList list = parse_class_list("class", bytes, {.group_column = "3"});
    CHECK(names_of(list) == "松/Ben");
    CHECK(list.pupils.back().group == "7");
    CHECK(list.report.back() == "class:4: left out `松`: it is hidden");
}

TEST_CASE("what is no workbook, or too large a one, is refused") {
    const std::string whole = list_fixture("workbook.xlsx");
    CHECK_HAS(reading_of(whole.substr(0, whole.size() / 2)), "damaged");
    CHECK_HAS(reading_of(zipped({{"content.xml", "<a/>"}})), "not an .xlsx workbook");
    CHECK_HAS(reading_of("\xD0\xCF\x11\xE0"), "old .xls");
    CHECK_HAS(reading_of(workbook_of({{"Big", std::string(33U << 20U, ' ')}})), "limit of 32 MB");
    CHECK_HAS(reading_of(replaced(std::string(10'001, 'x'), "x", "Ada\n")), "limit of 10000 rows");
}

TEST_CASE("a damaged list is read or refused with its place") {
    const Strings seeds{list_fixture("gradebook.csv"),       list_fixture("register.csv"),
                        list_fixture("typed.txt"),           list_fixture("utf-16.txt"),
                        list_fixture("windows-1250.csv"),    list_fixture("workbook.xlsx"),
                        list_fixture("tab-and-strings.fuzz")};
    Random random(16);
    for (int round = 0; round < 500; ++round) {
        std::string bytes = random.pick(seeds);
        for (int changes = random.between(1, 6); changes > 0; --changes) {
            const int size = static_cast<int>(bytes.size());
            const std::string piece = bytes.substr(random.below(size), random.between(1, 8));
            bytes.replace(random.below(size), random.below(12), piece);
        }
        if (const Strings parts = split(bytes, '\f'); bytes.starts_with("<worksheet")) {
            bytes = workbook_of({{"A", parts.front()}}, parts.back());
        }
        INFO(round);
        const std::string message = refusal([&] { parse_class_list("class", bytes, {}); });
        CHECK((message.empty() || message.starts_with("class:")));
    }
}

TEST_CASE("in lists of awkward names and stray rows, no row is dropped without a word") {
    const Strings first_names{"Ada",  "Ben",       "Max",   "Min", "Page",
                              "Mark", "Christian", "Łucja", "松"};
    const Strings last_names{"Elm",  "Child", "List",  "Last",    "Grade",  "Date",
                             "Page", "Year",  "Green", "Student", "de Oak", "Register"};
    const Strings other_rows{"Class 4B",     "Total: 9", "Class average,,7", "Points,,10",  "",
                             "Name",         ",,",       "First,Last,Score", "Page 1 of 2", "-----",
                             "see the note", "Max,,9",   ",,Manual Posting", "07/02/2031"};
    Random random(15);
    int lists_read = 0;
    for (int round = 0; round < 600; ++round) {
        const char* pattern = random.pick(std::vector{"{} {}", "{},{},{}", "{2},{0} {1}"});
        Strings lines;
        std::set<int> pupil_lines;
        std::set<int> filled_lines;
        for (int line = 1, count = random.between(3, 12); line <= count; ++line) {
            const bool is_pupil = random.below(5) > 0;
            lines.push_back(is_pupil ? fmt::format(fmt::runtime(pattern), random.pick(first_names),
                                                   random.pick(last_names), line)
                                     : random.pick(other_rows));
            if (is_pupil) {
                pupil_lines.insert(line);
            }
            if (lines.back().find_first_not_of(',') != std::string::npos) {
                filled_lines.insert(line);
            }
        }
        const std::string text = joined(lines, "\n");
        INFO(text);
        ClassList list;
        const std::string message = refusal([&] {
            list = parse_class_list("class",
                                    round % 4 == 0 ? workbook_of({{"A", tab_of(text)}}) : text, {});
        });
        if (!message.empty()) {
            CHECK(message.starts_with("class:"));
            continue;
        }
        ++lists_read;
        const std::string report = joined(list.report, "\n");
        for (const ListedPupil& pupil : list.pupils) {
            CHECK(filled_lines.erase(pupil.line) == 1);
            pupil_lines.erase(pupil.line);
        }
        for (const int line : filled_lines) {
            CHECK_HAS(report, fmt::format("class:{}: left out `", line));
        }
        CHECK(pupil_lines.empty());
    }
    CHECK(lists_read > 300);
}

}  // namespace gridpress::test
