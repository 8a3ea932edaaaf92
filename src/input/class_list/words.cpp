#include "input/class_list/words.hpp"

#include <algorithm>
#include <array>

#include "input/letters.hpp"

namespace gridpress {
namespace {

/// Words as `bare_words` gives them, each with a space on both sides.
struct Vocabulary {
    std::string_view words;

    [[nodiscard]] bool has(const std::string& word) const {
        return words.find(" " + word + " ") != std::string_view::npos;
    }
    [[nodiscard]] bool has_any(const Strings& others) const {
        return std::ranges::any_of(others, [&](const std::string& word) { return has(word); });
    }
};

// Each of these two words forms one heading with the word `name` beside it.
constexpr Vocabulary kBeforeFirstName{" first given christian vor פרטי "};
constexpr Vocabulary kBeforeLastName{" last family famille משפחה العائلة "};
constexpr Vocabulary kFirstNames{
    " firstname firstnames givenname forename forenames preferredname prenom prenoms vorname "
    "vornamen rufname imie imiona voornaam имя 名 "};
constexpr Vocabulary kLastNames{
    " lastname surname surnames familyname nomdefamille nachname familienname zuname cognome "
    "apellido apellidos apellido1 apellido2 nazwisko achternaam sobrenome apelido фамилия "
    "นามสกุล 姓 성 soyad soyadı soyisim "};
constexpr Vocabulary kNameWords{
    " name names namen nom noms nome nomi nombre nombres naam ad adı isim "};
constexpr Vocabulary kPupilWords{
    " fullname pupil pupils pupilname student students studentname child children childname "
    "learner learners eleve eleves alunno alunna alunni studente studenti nominativo alumno alumna "
    "alumnos alumnado estudiante estudiantes schuler schulerin schulerinnen schueler schulername "
    "uczen uczniowie ucznia imieinazwisko nazwiskoiimie nomeecognome nombreyapellidos фио 姓名 "
    "名字 氏名 名前 이름 성명 الاسم اسم الطالب שם नाम ชื่อ kid kids ogrenci "};
constexpr Vocabulary kQualifiers{" legal preferred chosen display official usage usuel sortable "};
constexpr Vocabulary kNameAdjectives{" full complet completo vollstandiger primer paterno "};
constexpr Vocabulary kLinkWords{" s of the and et und i e y d l de du del dell dello des "};
constexpr Vocabulary kHeadingsAndSurnames{
    " child first last family given schuler "
    "schueler naam ad adı 名 성 "};

constexpr Vocabulary kNumberHeadings{
    " no nr n num number numero nummer lp lfdnr rollno rollnumber roll registerno registernumber "
    "listno pupilno pupilnumber studentno studentnumber nrwdzienniku numer nodelista "};
constexpr Vocabulary kIdHeadings{
    " id studentid pupilid idnumber upn admissionno admissionnumber admno matricola matricule ine "
    "nia "};
constexpr Vocabulary kOtherHeadings{
    " class form group set table team level grade year age gender sex email mail address phone dob "
    "birthday date note notes comment comments remarks score marks points quiz test section reg "
    "teacher parent guardian ability reading maths math colour color seat room id classe groupe "
    "sexe niveau naissance klasse gruppe geschlecht geburtsdatum gruppo sesso voto clase grupo "
    "curso sexo nota klasa grupa płec ocena uwagi tutor homeroom role status house town city "
    "country language school mother father carer nickname "};

constexpr Vocabulary kTitleWords{
    " pupils students children names school term semester group groups table teacher report "
    "attendance gradebook homeroom period boys girls confidential signature eleves groupe ecole "
    "klassenliste schule gruppe schuljahr alunni elenco scuola gruppo alumnos listado grupo curso "
    "uczniowie uczniow grupa szkoła primary elementary academy college listesi sınıf sınıfı "};
constexpr Vocabulary kClassWords{" class classe klasse clase klasa klasy "};
constexpr Vocabulary kTitlesAndSurnames{" list liste lista year grade register roster room form "};
/// These words start a subheading, but are surnames too.
constexpr Vocabulary kSubheadingsAndSurnames{" class classe klasse clase klasa teacher "};
constexpr Vocabulary kTitleFillers{
    " my our the of for de des la der di one two three four five six seven eight nine ten first "
    "second third fourth fifth sixth autumn spring summer fall reception maths math english "
    "spelling reading science sudoku puzzle club name pupil student head supply "};

constexpr Vocabulary kSummaryWords{
    " total totals subtotal average averages avg median maximum minimum highest lowest deviation "
    "stdev possible overall moyenne mediane effectif bareme totaux durchschnitt mittelwert summe "
    "gesamt insgesamt anzahl totale promedio razem srednia ogołem łacznie toplam ortalama "
    "ortalaması ממוצע المجموع المتوسط 合計 合计 总计 平均 平均分 平均点 합계 평균 "};
constexpr Vocabulary kSummaryLabels{
    " date points pts mean count range mode score scores marks weight weighting due category out "
    "number boys girls males females datum punkte fecha puntos data punti punkty liczba std dev "
    "rate present absent topic "};
constexpr Vocabulary kSummariesAndNames{" max min page sum suma media "};
constexpr Vocabulary kGivenNames{" max min page suma mark della "};
constexpr Vocabulary kSummaryFillers{
    " class group grand standard of in on the all for pupils students children roll mark grade "
    "percent available read only de la du des del della di classe clase eleves alumnos alunni "
    "generale general klasse klasy schuler uczniow pass "};
constexpr Vocabulary kPrintedWords{
    " printed exported generated created updated downloaded imprime exporte gedruckt erstellt "
    "stampato impreso generado wydrukowano wygenerowano "};

constexpr Vocabulary kParticles{
    " van von der den de del della di da das dos do du la le los las y e bin binti bint ibn ben al "
    "el ter ten zu af ap "};
constexpr Vocabulary kSentenceWords{
    " the a an of to at in on by for from with is are not no see and les pour est und ist nicht "
    "per con para nie "};
constexpr Vocabulary kHonorifics{" mr mrs ms miss mme mlle herr frau sra "};
constexpr Vocabulary kGroupWords{
    " red blue green yellow orange purple pink gold silver bronze amber low lower mid middle high "
    "higher top bottom average core support extension sen send eal la ma ha starter gentle easy "
    "medium hard expert master beginner intermediate advanced male female boy girl yes no true "
    "false present absent late rouge bleu vert jaune rot blau grun gelb rosso blu verde giallo "
    "rojo azul amarillo czerwony niebieski zielony foundation circles squares triangles hexagons "
    "diamonds stars lions tigers bears owls foxes otters badgers eagles robins dolphins pandas "
    "zebras "};

/// Leaves out a remark in brackets, and the second ending of `Alumno/a` or `Schüler*in`.
Strings heading_words(std::string_view cell) {
    Strings words = bare_words(cell.substr(0, std::min(cell.find('(', 1), cell.find("（"))));
    const bool has_two_endings = cell.find_first_of("/*:") != std::string_view::npos &&
                                 words.size() > 1 &&
                                 Vocabulary{" a as e in innen "}.has(words.back());
    if (has_two_endings) {
        words.pop_back();
    }
    return words;
}

ColumnHeading name_heading_in(const Strings& words) {
    using Of = ColumnHeading::Of;
    const bool has_last = kLastNames.has_any(words);
    bool is_second = words.front() == "apellido2";
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const bool links = i > 0 && i + 1 < words.size() && kLinkWords.has(word);
        const bool counts = has_last && Vocabulary{" 1 1o 1er 2 2o segundo materno "}.has(word);
        is_second = is_second || (counts && word[0] != '1');
        const auto knows = [&](Vocabulary vocabulary) { return vocabulary.has(word); };
        const auto vocabularies = {kBeforeFirstName, kBeforeLastName, kFirstNames, kLastNames,
                                   kNameWords,       kPupilWords,     kQualifiers, kNameAdjectives};
        if (!links && !counts && std::ranges::none_of(vocabularies, knows)) {
            return {};
        }
    }
    const bool has_name = kNameWords.has_any(words);
    const bool is_qualified = kQualifiers.has_any(words);
    const bool is_preferred = has_name && words.size() == 2 && words.front() == "preferred";
    const bool first =
        kFirstNames.has_any(words) || kBeforeFirstName.has_any(words) || is_preferred;
    const bool last = has_last || kBeforeLastName.has_any(words);
    // In "Nom et prénom" and "Cognome e nome", the plain word stands for the other half.
    const bool both = (first && last) || (has_name && (has_last || kFirstNames.has_any(words)));
    const bool is_christened = words.front() == "christian" && !has_name;
    if (is_christened || (!first && !last && !has_name && !kPupilWords.has_any(words))) {
        return {};
    }
    const Of half = first ? Of::FirstName : is_second ? Of::SecondLastName : Of::LastName;
    const auto is_surname = [](const std::string& word) { return kHeadingsAndSurnames.has(word); };
    return {both || !(first || last) ? Of::Name : half, is_qualified,
            std::ranges::all_of(words, is_surname)};
}

bool is_title_word(const std::string& word) {
    return kTitleWords.has(word) || kClassWords.has(word) || kTitlesAndSurnames.has(word);
}

bool is_code(const std::string& word) {
    return has_digit(word) || word.size() == 1;
}

/// No title, heading or name is this long, so the words of longer text need no looking up.
constexpr std::size_t kLongestPhrase = 300;

}  // namespace

ColumnHeading heading_in(std::string_view cell) {
    using Of = ColumnHeading::Of;
    const Strings words = cell.size() > kLongestPhrase ? Strings() : heading_words(cell);
    if (words.empty()) {
        return {cell == "#" ? Of::Number : Of::Unknown};
    }
    if (const ColumnHeading heading = name_heading_in(words); heading.is_of_names()) {
        return heading;
    }
    if (kNumberHeadings.has(joined(words, ""))) {
        return {Of::Number};
    }
    if (kIdHeadings.has(joined(words, ""))) {
        return {Of::Id};
    }
    return {kOtherHeadings.has_any(words) ? Of::Other : Of::Unknown};
}

Likeness title_likeness(std::string_view text) {
    text = text.substr(0, kLongestPhrase);
    if (text.starts_with("# ") || text.starts_with("// ") || text.starts_with("```") ||
        text.ends_with(':')) {
        return Likeness::Yes;
    }
    if (const std::size_t colon = text.find(": "); colon != std::string_view::npos) {
        const std::string_view label = text.substr(0, colon);
        const bool is_known = heading_in(label).of != ColumnHeading::Of::Unknown ||
                              summary_in(label) != Summary::No ||
                              title_likeness(label) != Likeness::No;
        return is_known ? Likeness::Yes : Likeness::Perhaps;
    }
    // A remark after a name, such as "(new to the class)", does not make it a title.
    text = text.substr(0, std::min(text.find(" ("), text.find(" - ")));
    const Strings words = bare_words(text);
    if (std::ranges::none_of(words, is_title_word)) {
        return Likeness::No;
    }
    const bool is_all_title = std::ranges::all_of(words, [&](const std::string& word) {
        return is_title_word(word) || kTitleFillers.has(word) || is_code(word);
    });
    const bool is_possessive = std::ranges::count(words, "s") > 0;
    const bool is_phrase = !starts_in_lower_case(text) && lower_case_words(text) > 0;
    if (has_digit(text) || is_phrase || (is_possessive && words.size() > 2)) {
        return Likeness::Yes;
    }
    if (is_all_title) {
        if (words.front().size() == 1) {
            // This is a name with an initial, such as "A. List".
            return Likeness::No;
        }
        const auto is_plain = [](const std::string& word) {
            return kTitlesAndSurnames.has(word) || is_code(word);
        };
        return std::ranges::all_of(words, is_plain) ? Likeness::Perhaps : Likeness::Yes;
    }
    if (std::ranges::count_if(words, is_title_word) > 1) {
        return Likeness::Yes;
    }
    return kTitlesAndSurnames.has_any(words) ? Likeness::No : Likeness::Perhaps;
}

Summary summary_in(std::string_view text) {
    text = text.substr(0, kLongestPhrase);
    const Strings words = bare_words(text);
    if (!words.empty() && kPrintedWords.has(words.front())) {
        return Summary::Yes;
    }
    const bool is_all_summary = std::ranges::all_of(words, [](const std::string& word) {
        return kSummaryWords.has(word) || kSummaryLabels.has(word) ||
               kSummariesAndNames.has(word) || kSummaryFillers.has(word) || has_digit(word);
    });
    const bool is_sure = kSummaryWords.has_any(words);
    if (!is_all_summary) {
        if (kSummaryWords.has(words.front())) {
            return is_like_a_name(text) ? Summary::Label : Summary::Yes;
        }
        const bool ends_in_one = words.size() == 2 && kSummaryWords.has(words.back());
        return ends_in_one ? Summary::Label : Summary::No;
    }
    const bool is_page = words.size() > 2 && words.front() == "page" && has_digit(text);
    const bool could_be_name = kGivenNames.has_any(words);
    const bool is_count = has_digit(text) &&
                          (kSummaryLabels.has_any(words) || kPupilWords.has_any(words)) &&
                          !kPupilWords.has(words.front()) && !could_be_name;
    if (is_sure || is_page || is_count) {
        return Summary::Yes;
    }
    // "Max Points" and "Max date" are labels, but "Max Date" and "Mark Mean" are pupils.
    const bool is_phrase = words.size() > 1 && lower_case_words(text) == 1;
    const bool is_label = could_be_name
                              ? is_phrase || Vocabulary{" points pts score scores "}.has_any(words)
                              : kSummaryLabels.has_any(words);
    if (is_label) {
        return Summary::Label;
    }
    return kSummariesAndNames.has_any(words) ? Summary::AlsoAName : Summary::No;
}

bool is_wordy(std::string_view text) {
    return text.size() > 1 && has_letter(text) && !has_digit(text) &&
           text.find('@') == std::string_view::npos;
}

int lower_case_words(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(words_of(text), [](const std::string& word) {
        // Names such as d'Arc and al-Amin start in lower case, but have a capital inside.
        const bool has_inner_capital = lowered(word) != word;
        return starts_in_lower_case(word) && !has_inner_capital && !kParticles.has(word);
    }));
}

bool is_like_a_name(std::string_view text) {
    return is_wordy(text) && lower_case_words(text) == 0;
}

bool is_like_a_sentence(std::string_view text) {
    const int count = lower_case_words(text);
    return count > 3 || (count > 1 && kSentenceWords.has_any(words_of(lowered(text))));
}

bool has_title_word(std::string_view text) {
    return std::ranges::any_of(bare_words(text.substr(0, kLongestPhrase)), is_title_word);
}

bool may_be_surname_in_title(std::string_view text) {
    Strings words = bare_words(text.substr(0, kLongestPhrase));
    const std::size_t count = words.size();
    const auto is_surname = [](const std::string& word) {
        return kSubheadingsAndSurnames.has(word);
    };
    const auto is_of_title = [](const std::string& word) {
        return is_title_word(word) || kTitleFillers.has(word) || kGroupWords.has(word);
    };
    std::erase_if(words, is_surname);
    return words.size() + 1 == count && std::ranges::none_of(words, is_of_title) &&
           is_like_a_name(text) && text.find_first_of(":#/") == std::string_view::npos &&
           !starts_with_honorific(text) &&
           std::ranges::none_of(words, [](const std::string& word) { return word.size() == 1; });
}

bool is_given_name(std::string_view text) {
    return kGivenNames.has_any(bare_words(text.substr(0, kLongestPhrase)));
}

bool has_word_for_name(std::string_view text) {
    const Strings words = bare_words(text.substr(0, kLongestPhrase));
    const auto is_for_name = [](const std::string& word) {
        return (kPupilWords.has(word) || kNameWords.has(word)) && !is_ascii(word);
    };
    // Chinese, Japanese and Korean put no space before these words for a name or a list of names.
    const auto holds = [&](const char* word) { return text.find(word) != std::string_view::npos; };
    return std::ranges::any_of(words, is_for_name) ||
           std::ranges::any_of(std::array{"姓名", "氏名", "名前", "名簿", "名单", "名單", "명단"},
                               holds);
}

bool is_name_suffix(std::string_view text) {
    return Vocabulary{" jr sr jnr snr ii iii iv "}.has(replaced(lowered(text), ".", ""));
}

bool is_group_word(std::string_view text) {
    const Strings words = bare_words(text.substr(0, kLongestPhrase));
    return kGroupWords.has_any(words) || kTitleWords.has_any(words);
}

bool starts_with_honorific(std::string_view text) {
    const Strings words = bare_words(text.substr(0, kLongestPhrase));
    return words.size() > 1 && kHonorifics.has(words.front());
}

}  // namespace gridpress
