#include "input/prose.hpp"

#include "support/support.hpp"

namespace gridpress::test {
namespace {

Prose prose_of(const std::string& markdown, int key_line = 0) {
    const auto picture = [](const std::string& name) {
        if (name != "my photo.png") {
            throw Error("this picture cannot be read");
        }
        return std::make_shared<const Picture>();
    };
    return parse_prose(markdown, {{"own.md", key_line}, picture});
}

/// Writes each block as a letter for its type, with its marker, words and children in brackets.
std::string outline_of(const Prose& prose) {
    std::string text;
    for (const ProseBlock& block : prose) {
        text += std::string(1, "PHLIQDXTRCKZA"[static_cast<int>(block.type)]) + "(" + block.marker;
        for (const ProseRun& run : block.runs) {
            const std::string stars((run.bold ? 2 : 0) + (run.italic ? 1 : 0), '^');
            const std::string marks = stars + (run.code ? "`" : "") + (run.struck ? "~" : "");
            text.append(marks).append(run.text).append(marks);
        }
        text += block.data + outline_of(block.children) + ")";
    }
    return text;
}

}  // namespace

TEST_CASE("text that the first release printed rightly is read the same") {
    const auto [markdown, outline] = GENERATE(table<std::string, std::string>({
        {"# Hello\nOne\ntwo\n\n## Next", "H(Hello)P(One two)H(Next)"},
        {"Intro:\n- a\n- b\nmore", "P(Intro:)L(I(•P(a))I(•P(b more)))"},
        {"**bold**, *italic*, ***both***", "P(^^bold^^, ^italic^, ^^^both^^^)"},
        {"2 * 3 * 4 and \\*stars\\* and \\*\\*two\\*\\*", "P(2 * 3 * 4 and *stars* and **two**)"},
        {"\tIndented\nand wrapped.\n\n    Again **so**.",
         "P(Indented and wrapped.)P(Again ^^so^^.)"},
        {"One\r\ntwo\r\n\r\nthree", "P(One two)P(three)"},
        {"\"Quotes\" -- 1 < 2 & #3, snake_case ~5~", "P(\"Quotes\" -- 1 < 2 & #3, snake_case ~5~)"},
        {"Dear <your name>, Name: ______", "P(Dear <your name>, Name: ______)"},
        {"**Note:**this and *(so)*on", "P(^^Note:^^this and ^(so)^on)"},
        {"[Ada]: Thanks!", "P([Ada]: Thanks!)"},
        {"1979. Invented.\n\n1984. Named.", "L(I(1979.P(Invented.))I(1984.P(Named.)))"},
    }));
    CHECK(outline_of(prose_of(markdown)) == outline);
}

TEST_CASE("the rest of Markdown is read") {
    const auto [markdown, outline] = GENERATE(table<std::string, std::string>({
        {"Title\n=====\n_a_ `b` &amp; c\\\nd", "H(Title)P(^a^ `b` & c\nd)"},
        {"```text\n1 . 3\n\t**x**\n```", "C(`1 . 3\n    **x**`)"},
        {"~~gone~~ one<br>two<br/>\nthree", "P(~gone~ one\ntwo\nthree)"},
        {"a[^x] b[^y]\n\n[^y]: Why\n\n[^x]: Ex", "P(a¹ b²)D()L(I(¹P(Ex)))L(I(²P(Why)))"},
        {"![](qr:https://a.example/b?c=1 \"Scan\")", "K(^Scan^https://a.example/b?c=1)"},
        {"1. a\n1. b\n   - c", "L(I(1.P(a))I(2.P(b)L(I(•P(c)))))"},
        {"> said\n\n---\n<!-- unprinted -->", "Q(P(said))D()"},
        {"[shop](https://a.example/b) <https://a.example> [a.example](https://a.example/)",
         "P(shop (https://a.example/b) https://a.example a.example)"},
        {"| a | b |\n|---|--:|\n| 1 \\| 2 | 3 |", "T(R(P(^^a^^)P(^^b^^))R(P(1 | 2)P(3)))"},
        {"[shop][1]\n\n[1]: https://a.example\n[//]: # (hidden)", "P(shop (https://a.example))"},
        {"See ![alt](my%20photo.png \"Us\") here", "P(See )X(^Us^)P(here)"},
    }));
    CHECK(outline_of(prose_of(markdown)) == outline);
}

TEST_CASE("what cannot be set is refused with its line") {
    const auto [markdown, message] = GENERATE(table<std::string, std::string>({
        {"<div>\nx\n</div>", ":3: the HTML `<div>`"},
        {"one\ntwo <b>x</b>", ":4: the HTML `</b>`"},
        {"![](my photo.png)", ":3: `![](my photo.png)` would be printed as it is typed"},
        {"![](qr:)", ":3: `qr:`: a QR code holds from 1 to 300 bytes"},
        {"![](puzzle:lost.sdk)", ":3: `puzzle:lost.sdk`: "},
        {"![](https://a.example/a.png)", ":3: `https://a.example/a.png`: this is not a file"},
        {"![](lost.png)", ":3: `lost.png`: this picture cannot be read"},
        {"# ![](my%20photo.png)",
         ":3: a picture, a QR code or a puzzle cannot be set in a heading"},
        {"| a |\n|---|\n| 1 | 2 |", ":5: this row has 2 cells"},
        {std::string(5000, '>') + " deep",
         ":3: lists, quotations or emphasis are nested too deeply"},
    }));
    const std::string text = "First.\n\n" + markdown;
    CHECK_HAS(refusal([&] { prose_of(text); }), "own.md" + message);
}

TEST_CASE("a fault in text within a job names the key's line and the text's") {
    CHECK_HAS(refusal([] { prose_of("Fine.\n\n<hr>", 12); }), "own.md:12: in line 3 of this text");
}

}  // namespace gridpress::test
