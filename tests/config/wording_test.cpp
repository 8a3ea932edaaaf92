#include "config/wording.hpp"

#include "config/resources.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Wording overridden(const std::string& language, const std::string& phrases) {
    Folder folder;
    Wording wording(language);
    wording.override_with(Yaml::load(folder.put("phrases.yaml", phrases)));
    return wording;
}

std::string cover_count(const Wording& wording, int count) {
    return wording.say("cover.count", {{"n", std::to_string(count)}});
}

std::string released_wording(const std::string& name) {
    return source_path("tests/fixtures/wording-0.1/" + name);
}

}  // namespace

TEST_CASE("a count takes its language's plural form") {
    CHECK(cover_count(Wording("en"), 1) == "1 puzzle");
    CHECK(cover_count(Wording("en"), 21) == "21 puzzles");
    CHECK(cover_count(Wording("fr"), 1) == "1 grille");
    const Wording polish("pl");
    CHECK(cover_count(polish, 1) == "1 zadanie");
    CHECK(cover_count(polish, 12) == "12 zadań");
    CHECK(cover_count(polish, 22) == "22 zadania");
    CHECK(cover_count(polish, 101) == "101 zadań");
}

TEST_CASE("lists, dates and capitals follow the language") {
    CHECK(Wording("en").list({"1", "2", "3"}) == "1, 2 and 3");
    CHECK(overridden("en", "locale: en-US").list({"1", "2", "3"}) == "1, 2, and 3");
    CHECK(Wording("de").list({"1", "2"}) == "1 und 2");
    const Date day = parse_date("2027-03-07");
    CHECK(Wording("de").date("date.long", day) == "Sonntag, 7. März 2027");
    CHECK(Wording("es").date("date.long", day) == "Domingo, 7 de marzo de 2027");
    CHECK(Wording("it").date("date.long", day) == "Domenica 7 marzo 2027");
    CHECK(overridden("en", "locale: fa").date("date.short", day) == "7 مارس");
    CHECK(Wording("pl").level("łatwy-start") == "Łatwy start");
    CHECK(overridden("en", "locale: tr").capitalised("ilk") == "İlk");
}

TEST_CASE("a job's own phrases win over the language's rules") {
    const Wording own = overridden("en", R"(
and: "&"
cover.count: "{n} l'{n} grids"
level: {one: First, other: Rest}
date: {weekdays: "Mo, Tu, We, Th, Fr, Sa, Su", months: "I, II, III"}
)");
    CHECK(own.list({"1", "2", "3"}) == "1, 2 & 3");
    CHECK(cover_count(own, 1) == "1 l'1 grids");
    CHECK(own.level("one") == "First");
    CHECK(own.date("date.long", parse_date("2027-03-07")) == "Su 7 III 2027");
    const Wording forms = overridden("pl", R"(cover.count: {one: Jedno, other: "{n} szt."})");
    CHECK(cover_count(forms, 1) == "Jedno");
    CHECK(cover_count(forms, 3) == "3 szt.");
}

TEST_CASE("faulty plural forms and locales are refused") {
    const auto fault_of = [](const std::string& phrases) {
        return refusal([&] { overridden("en", phrases); });
    };
    CHECK_HAS(fault_of("cover.count: {one: A puzzle}"), "need a form `other`");
    CHECK_HAS(fault_of(R"(cover.count: {one: "{m}", other: "{n}"})"), "cannot use {m}");
    CHECK_HAS(fault_of(R"(web.mistakes: {other: "{n}"})"), "web player");
    CHECK_HAS(fault_of("locale: elvish"), "unknown locale");
    Folder folder;
    const Wording nameless(folder.put("house-words.yaml", "untitled: Sudoku"));
    CHECK_HAS(refusal([&] { static_cast<void>(nameless.list({"1", "2"})); }), "`locale: nl`");
}

TEST_CASE("the dates and lists of release 0.1 are unchanged") {
    for (const auto& [language, file] : {std::pair{"en", "house-style.yaml"}, {"pl", "pl.yaml"}}) {
        const Wording released(released_wording(file));
        const Wording shipped(language);
        CHECK(shipped.list({"a", "b", "c"}) == released.list({"a", "b", "c"}));
        for (int days = 0; days < 365; days += 10) {
            const Date day = parse_date("2027-01-01") + std::chrono::days(days);
            CHECK(shipped.date("date.long", day) == released.date("date.long", day));
        }
    }
}

TEST_CASE("a wording file of release 0.1 still builds, as a language or as a job's phrases") {
    const std::string book =
        "product: book\ntitle: Old\nseed: 1\npage: a5\ncatalogue: none\n"
        "formats: [pdf, html]\ncover: {paper: white}\nprinter: kdp\n"
        "sections: [{kind: classic, level: easy, count: 22, layout: one-up}]\n";
    Folder folder;
    folder.build(book + "language: " + released_wording("house-style.yaml"), "file");
    CHECK_HAS(folder.text_of("file/cover.pdf"), "22 puzzles");
    const std::string polish = replaced(file_text(released_wording("pl.yaml")), "\n", "\n  ");
    folder.build(book + "wording:\n  " + polish, "phrases");
    CHECK_HAS(folder.text_of("phrases/cover.pdf"), "Liczba zadań: 22");
}

TEST_CASE("every language has every phrase, with the same placeholders") {
    const Wording english("en");
    CHECK(kLanguages.names() == Strings{"de", "en", "es", "fr", "it", "pl"});
    for (const std::string& language : kLanguages.names()) {
        const Wording other(language);
        CHECK(other.phrases().size() == english.phrases().size());
        for (const auto& [key, phrase] : english.phrases()) {
            CAPTURE(language, key);
            REQUIRE(other.phrases().contains(key));
            CHECK(placeholders_in(other.phrases().at(key)) == placeholders_in(phrase));
        }
    }
    CHECK(Wording("fr").date("date.long", parse_date("2027-02-01")) == "Lundi 1er février 2027");
}

}  // namespace gridpress::test
