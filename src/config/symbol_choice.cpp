#include "config/symbol_choice.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "config/own_pictures.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr ResourceFolder kSymbolSets{"templates/symbols", "set of symbols"};

bool is_set(const std::string& name) {
    return std::ranges::count(kSymbolSets.names(), name) > 0;
}

Strings pictures_in_set(const std::string& set) {
    const Yaml list = Yaml::load(kSymbolSets.file(set));
    Strings names;
    for (const Yaml* item : list.at("pictures").items()) {
        names.push_back(set + "/" + item->name());
    }
    return names;
}

/// Any short extension counts, so that `cat.gif` is refused as a picture and not printed as text.
bool names_file(const std::string& name) {
    const std::string extension = lowered(fs::path(name).extension().string());
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return extension.size() >= 4 && extension.size() <= 5 &&
           std::all_of(extension.begin() + 1, extension.end(), is_letter);
}

bool names_shipped(const std::string& name) {
    return !names_file(name) && name.find('/') != std::string::npos &&
           is_set(split(name, '/').front());
}

fs::path file_of(const std::string& name, const Job& job) {
    return names_file(name) ? folder_of(job) / name
                            : resource_folder() / kSymbolSets.folder / (name + ".svg");
}

bool have_same_bytes(const fs::path& one, const fs::path& other) {
    using Bytes = std::istreambuf_iterator<char>;
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

std::shared_ptr<const Picture> listed_picture(const Yaml& item, const std::string& name, Job& job) {
    if (names_file(name)) {
        return own_picture(item, job);
    }
    if (!names_shipped(name)) {
        item.fail(fmt::format("`{}` is not a picture, but others in this list are", excerpt(name)),
                  "name a PNG, JPEG or SVG file, or one of ours such as `animals/cat`");
    }
    const Strings offered = pictures_in_set(split(name, '/').front());
    if (std::ranges::count(offered, name) == 0) {
        item.fail("there is no picture `" + excerpt(name) + "`", suggestion(name, offered));
    }
    return picture_at(file_of(name, job), job);
}

/// Hints and screen readers go by a picture's name, so two may not share one.
void check_pictures_differ(const Yaml& list, const Strings& names, const Job& job) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            const std::string both = fmt::format("`{}` and `{}`", names[earlier], names[i]);
            if (have_same_bytes(file_of(names[earlier], job), file_of(names[i], job))) {
                list.fail(both + " are the same picture", "give each digit a picture of its own");
            }
            if (fs::path(names[earlier]).stem() == fs::path(names[i]).stem()) {
                list.fail(both + " have the same name", "rename one of the files");
            }
        }
    }
}

void check_texts_differ(const Yaml& value, const Strings& symbols, Job& job) {
    for (const std::string& symbol : symbols) {
        if (trimmed(symbol).empty() || std::ranges::count(symbols, symbol) > 1) {
            value.fail(fmt::format("the symbol `{}` is blank or comes twice", excerpt(symbol)),
                       "write `letters`, `shapes`, `" + joined(kSymbolSets.names(), "`, `") +
                           "`, a word with no repeated letter, or a list");
        }
        job.own_words.emplace_back(value.place(), symbol);
    }
}

Strings symbols_typed(const Yaml& value) {
    if (value.is_map()) {
        value.allow({"word"});
        return characters_of(trimmed(value.at("word").text()));
    }
    if (!value.is_list()) {
        const std::string word(trimmed(value.text()));
        if (names_picture(word)) {
            value.fail("one picture cannot stand in for all the digits",
                       "list one for each, as in [cat.png, dog.png, cow.png, pig.png]");
        }
        return characters_of(word);
    }
    Strings symbols;
    for (const Yaml* item : value.items()) {
        symbols.emplace_back(trimmed(item->text()));
    }
    return symbols;
}

}  // namespace

SymbolChoice read_symbols(const Yaml& value, Job& job) {
    SymbolChoice choice{.type = SymbolChoice::Type::Own, .place = value.place()};
    const std::string name = value.is_text() ? value.name() : "";
    if (name == "digits" || name == "letters" || name == "shapes") {
        choice.type =
            static_cast<SymbolChoice::Type>(value.choice({"digits", "letters", "shapes"}));
        return choice;
    }
    if (is_set(name)) {
        choice.type = SymbolChoice::Type::PictureSet;
        choice.own = pictures_in_set(name);
        for (const std::string& picture : choice.own) {
            choice.pictures.push_back(picture_at(file_of(picture, job), job));
        }
        return choice;
    }
    choice.own = symbols_typed(value);
    for (const std::string& set : kSymbolSets.names()) {
        if (name == set + "s" || name + "s" == set) {
            job.notes.push_back(fmt::format(
                "`symbols: {}` prints the letters of that word; for the pictures, write `{}`", name,
                set));
        }
    }
    if (choice.own.size() > kMaxSize) {
        value.fail("there are more symbols than any grid has digits", "give one for each digit");
    }
    if (std::ranges::none_of(choice.own, names_file) &&
        std::ranges::none_of(choice.own, names_shipped)) {
        check_texts_differ(value, choice.own, job);
        return choice;
    }
    for (const Yaml* item : value.items()) {
        choice.pictures.push_back(listed_picture(*item, choice.own[choice.pictures.size()], job));
    }
    check_pictures_differ(value, choice.own, job);
    return choice;
}

bool is_picture_symbol(const std::string& name) {
    return name.find_first_of("./") != std::string::npos;
}

std::string symbol_file_name(const std::string& name) {
    return fs::path(name).filename().string() + (names_file(name) ? "" : ".svg");
}

std::string spoken_symbol(const std::string& name, const Wording& wording) {
    const std::string stem = fs::path(name).stem().string();
    if (!names_file(name) && wording.phrases().contains("picture." + stem)) {
        return wording.say("picture." + stem);
    }
    return replaced(replaced(stem, "_", " "), "-", " ");
}

std::shared_ptr<const Picture> recorded_symbol(const std::string& name, const Job& job) {
    const fs::path file = file_of(name, job);
    if (const auto known = job.pictures.find(file.lexically_normal());
        known != job.pictures.end()) {
        return known->second;
    }
    std::error_code ignored;
    if (!fs::exists(file, ignored)) {
        throw Error(
            fmt::format(
                "an earlier puzzle was printed with the picture `{}`, and that file is now missing",
                name),
            "put the file back, so that the solution matches the puzzle", {job.file});
    }
    return read_picture(file);
}

}  // namespace gridpress
