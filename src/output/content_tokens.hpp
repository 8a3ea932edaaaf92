#pragma once

#include <string>
#include <string_view>

/// Splits the content of a PDF page into tokens, as ISO 32000-1 section 7.2 describes them. qpdf's
/// own tokenizer copies each token several times, which was a third of the time of a whole build.
namespace gridpress {

struct ContentToken {
    /// `Other` is a bracket, a truth value or `null`.
    enum class Sort { Number, Name, String, Operator, Other, Damaged, End };

    Sort sort = Sort::End;
    /// The token as it is written, with a string's brackets and a name's slash.
    std::string_view raw;

    /// The value of a number.
    [[nodiscard]] double number() const;
    /// The bytes of a string or a name, with their escapes undone.
    [[nodiscard]] std::string text() const;
};

class ContentTokens {
public:
    /// The content must outlive the tokens.
    explicit ContentTokens(std::string_view content) : rest_(content) {}

    /// Passes over white space and comments.
    ContentToken next();

private:
    using Sort = ContentToken::Sort;

    ContentToken take(Sort sort, std::size_t length);
    ContentToken literal_string();
    ContentToken hexadecimal_string();

    std::string_view rest_;
};

}  // namespace gridpress
