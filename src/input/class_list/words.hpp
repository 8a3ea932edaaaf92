#pragma once

#include <string_view>

/// These functions recognise the words in a class list's cells, in the six shipped languages and a
/// few more.
namespace gridpress {

struct ColumnHeading {
    enum class Of { Unknown, Other, Number, Id, FirstName, LastName, SecondLastName, Name };

    Of of = Of::Unknown;
    /// The heading says `Legal`, `Preferred` or the like, so a plain heading is chosen before it.
    bool is_qualified = false;
    /// The heading is one word that is also a surname, such as Child.
    bool may_be_surname = false;

    [[nodiscard]] bool is_of_names() const { return of >= Of::FirstName; }
};
ColumnHeading heading_in(std::string_view cell);

enum class Likeness { No, Perhaps, Yes };

/// `Class 4B` is a title, `Maple Class` may be one, and `Alder List` is not.
Likeness title_likeness(std::string_view text);
bool has_title_word(std::string_view text);
/// Whether the text is like a title only for one word that is also a surname, as `Ada Klasse` is.
bool may_be_surname_in_title(std::string_view text);
/// Whether the text has a word for a name or a pupil in a script other than Latin.
bool has_word_for_name(std::string_view text);

enum class Summary {
    No,
    /// The text is a word such as `Max`, which may head a row of highest marks.
    AlsoAName,
    /// The text is a word such as `Date` or `Points`, which is a label if there is a value beside
    /// it.
    Label,
    /// The text is like `Class average` or `Total: 3`.
    Yes,
};
Summary summary_in(std::string_view text);
/// Of the words that are `AlsoAName`, `Max` is a common name and `Media` is not.
bool is_given_name(std::string_view text);
/// Such as `Jr.` or `III`.
bool is_name_suffix(std::string_view text);

/// Whether the text has letters and no digits, and is not an address.
bool is_wordy(std::string_view text);
/// How many of its words start in lower case, apart from the likes of `van` and `de`.
int lower_case_words(std::string_view text);
/// Whether the text is made of words, each of which could be a name.
bool is_like_a_name(std::string_view text);
bool is_like_a_sentence(std::string_view text);
/// Whether the text is a colour, a level, a sex or another word by which pupils are grouped.
bool is_group_word(std::string_view text);
bool starts_with_honorific(std::string_view text);

}  // namespace gridpress
