#include "output/content_tokens.hpp"

#include <qpdf/BufferInputSource.hh>
#include <qpdf/QPDFTokenizer.hh>

#include "core/random.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

using Sort = ContentToken::Sort;

/// Each token's sort and value, as far as the first damaged one.
Strings as_we_read(const std::string& content) {
    Strings read;
    ContentTokens tokens(content);
    for (ContentToken token = tokens.next(); token.sort != Sort::End; token = tokens.next()) {
        if (token.sort == Sort::Damaged) {
            read.emplace_back("damaged");
            break;
        }
        if (token.sort == Sort::Number) {
            read.push_back(fmt::format("number {}", token.number()));
        } else if (token.sort == Sort::Name || token.sort == Sort::String) {
            read.push_back(fmt::format("text {}", token.text()));
        } else {
            read.push_back(
                fmt::format("{} {}", token.sort == Sort::Other ? "other" : "operator", token.raw));
        }
    }
    return read;
}

Strings as_qpdf_reads(const std::string& content) {
    const std::shared_ptr<InputSource> input = std::make_shared<BufferInputSource>("", content);
    QPDFTokenizer tokenizer;
    tokenizer.allowEOF();
    Strings read;
    while (true) {
        const QPDFTokenizer::Token token = tokenizer.readToken(input, "", true);
        switch (token.getType()) {
            case QPDFTokenizer::tt_eof:
                return read;
            case QPDFTokenizer::tt_bad:
                read.emplace_back("damaged");
                return read;
            case QPDFTokenizer::tt_integer:
            case QPDFTokenizer::tt_real:
                read.push_back(fmt::format("number {}", std::stod(token.getValue())));
                break;
            case QPDFTokenizer::tt_name:
            case QPDFTokenizer::tt_string:
                read.push_back(fmt::format("text {}", token.getValue()));
                break;
            case QPDFTokenizer::tt_word:
                read.push_back(fmt::format("operator {}", token.getValue()));
                break;
            default:
                read.push_back(fmt::format("other {}", token.getValue()));
        }
    }
}

}  // namespace

TEST_CASE("a page's content is split as qpdf splits it") {
    const Strings pieces = split(
        "12|-3.5|+4|.5|6.|0|-| | | |\n|\r\n|\r|\t|Tj|re|f*|true|null|/F1|/a#20b|/|[|]|<<|>>|"
        "<4a6>|<00 1F>|<4x>|>|(8)|(a(b)c)|(|(|)|)|\\|\\)|\\226|\\7|\\n|\\\n|%note\n|{|}",
        '|');
    Random random(11);
    for (int round = 0; round < 5000; ++round) {
        std::string content;
        for (int count = random.between(1, 10); count > 0; --count) {
            content += pieces[random.below(static_cast<int>(pieces.size()))];
        }
        content += " ";
        INFO(content);
        REQUIRE(as_we_read(content) == as_qpdf_reads(content));
    }
}

}  // namespace gridpress::test
