#pragma once

#include <string_view>

/// What the words in a class list's cells say, in the six languages and a few more.
namespace gridpress {

struct ColumnHeading {
    enum class Of { Unknown, Other, Number, Id, FirstName, LastName, SecondLastName, Name };

    Of of = Of::Unknown;
    /// It says `Legal`, `Preferred` or the like, so it gives way to a plain heading.
    bool is_qualified = false;
    /// It is one word that is also a surname, such as Child.
    bool may_be_surname = false;

    [[nodiscard]] bool is_of_names() const { return of >= Of::FirstName; }
};
ColumnHeading heading_in(std::string_view cell);

enum class Likeness { No, Perhaps, Yes };

/// `Class 4B` is a title, `Maple Class` may be one, and `Alder List` is not.
Likeness title_likeness(std::string_view text);
bool has_title_word(std::string_view text);

enum class Summary {
    No,
    /// Such as `Max`, which may head a row of highest marks.
    AlsoAName,
    /// Such as `Date` or `Points`, if there is a value beside it.
    Label,
    /// Such as `Class average` or `Total: 3`.
    Yes,
};
Summary summary_in(std::string_view text);

/// It has letters and no digits, and is not an address.
bool is_wordy(std::string_view text);
/// How many of its words start in lower case, apart from the likes of `van` and `de`.
int lower_case_words(std::string_view text);
/// It is wordy, and each of its words could be a name.
bool is_like_a_name(std::string_view text);
bool is_like_a_sentence(std::string_view text);
/// A colour, a level, a sex or another word that sorts pupils.
bool is_group_word(std::string_view text);
bool starts_with_honorific(std::string_view text);

}  // namespace gridpress
