#include "input/yaml.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/confinement.hpp"

namespace gridpress {

void Yaml::fail(const std::string& cause, const std::string& hint) const {
    throw Error(cause, hint, place_);
}

void Yaml::expected(const std::string& what, const std::string& hint) const {
    std::string found = text_.empty() ? "empty" : "`" + excerpt(text_) + "`";
    if (!is_text()) {
        found = is_list() ? "a list" : "a set of keys";
    }
    const std::string subject = key_.empty() ? "this" : "`" + excerpt(key_) + "`";
    fail(fmt::format("{} should be {}, but is {}", subject, what, found), hint);
}

const std::string& Yaml::text() const {
    if (!is_text()) {
        expected("one value", "put text in quotes if it starts with { or [, or holds a colon");
    }
    return text_;
}

std::string Yaml::name() const {
    std::string word = plain_name(with_plain_spaces(text()));
    if (word.empty()) {
        expected("a name", "fill it in, or remove the line");
    }
    return word;
}

int Yaml::choice(const Strings& choices) const {
    const auto found = std::find(choices.begin(), choices.end(), name());
    if (found == choices.end()) {
        fail(fmt::format("unknown {} `{}`", key_, excerpt(text_)), suggestion(text_, choices));
    }
    return static_cast<int>(found - choices.begin());
}

std::uint64_t Yaml::large_whole() const {
    const auto value = parse_whole(with_plain_spaces(text()));
    if (!value) {
        const Strings sides = split(replaced(lowered(text()), "×", "x"), 'x');
        const bool is_square = sides.size() == 2 && trimmed(sides[0]) == trimmed(sides[1]) &&
                               parse_whole(trimmed(sides[0])).has_value();
        expected("a whole number", is_square ? fmt::format("write just {}", trimmed(sides[0]))
                                             : "write digits only, such as 12");
    }
    return *value;
}

int Yaml::whole(int least, int most) const {
    const std::uint64_t value = large_whole();
    if (value < static_cast<std::uint64_t>(least) || value > static_cast<std::uint64_t>(most)) {
        expected(fmt::format("from {} to {}", least, most), "choose a number within those limits");
    }
    return static_cast<int>(value);
}

double Yaml::decimal(double least, double most) const {
    const auto value = parse_decimal(with_plain_spaces(text()));
    if (!value || *value < least || *value > most) {
        expected(fmt::format("a number from {} to {}", least, most),
                 "write it in digits, with no unit");
    }
    return *value;
}

bool Yaml::flag() const {
    const std::string word = is_text() ? plain_name(with_plain_spaces(text_)) : "";
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off") {
        expected("true or false", "write `true` or `false`");
    }
    return false;
}

std::filesystem::path Yaml::path() const {
    if (trimmed(text()).empty()) {
        expected("the name of a file", "fill it in, or remove the line");
    }
    const std::filesystem::path folder = std::filesystem::path(place_.file).parent_path();
    return at_place(place_, [&] { return readable(folder / trimmed(text_)); });
}

std::vector<const Yaml*> Yaml::items() const {
    if (is_text() && text_.empty()) {
        return {};
    }
    if (!is_list()) {
        return {this};
    }
    std::vector<const Yaml*> list;
    list.reserve(children_.size());
    for (const Yaml& child : children_) {
        list.push_back(&child);
    }
    return list;
}

const std::vector<Yaml>& Yaml::entries() const {
    const bool is_empty = is_text() && text_.empty();
    if (!is_map() && !is_empty) {
        expected("a set of keys", "write each as `key: value`, with a space after the colon");
    }
    return children_;
}

void Yaml::allow(const Strings& keys) const {
    for (const Yaml& entry : entries()) {
        if (std::find(keys.begin(), keys.end(), plain_name(entry.key_)) != keys.end()) {
            continue;
        }
        const bool is_fraction =
            parse_decimal(entry.key_.substr(0, 1)).has_value() && entry.text_.empty();
        entry.fail(fmt::format("unknown key `{}`", excerpt(entry.key_)),
                   is_fraction ? "between { and } a comma separates keys: write 7.5cm for 7,5cm"
                               : suggestion(entry.key_, keys));
    }
}

const Yaml* Yaml::find(std::string_view key) const {
    for (const Yaml& entry : entries()) {
        if (plain_name(entry.key_) == key) {
            return &entry;
        }
    }
    return nullptr;
}

const Yaml& Yaml::at(std::string_view key) const {
    const Yaml* value = find(key);
    if (value == nullptr) {
        fail(fmt::format("`{}` is missing", key), fmt::format("add `{}: ...`", key));
    }
    return *value;
}

std::string Yaml::text_or(std::string_view key, const std::string& otherwise) const {
    const Yaml* value = find(key);
    return value == nullptr ? otherwise : std::string(trimmed(value->text()));
}

bool Yaml::flag_or(std::string_view key, bool otherwise) const {
    const Yaml* value = find(key);
    return value == nullptr ? otherwise : value->flag();
}

void Yaml::note_keys() {
    for (std::size_t i = 0; i < children_.size(); ++i) {
        Yaml& child = children_[i];
        child.place_.key = (place_.key.empty() ? "" : place_.key + ".") +
                           (is_list() ? std::to_string(i) : excerpt(child.key_));
        child.note_keys();
    }
}

std::string Yaml::canonical_text() const {
    std::string text = fmt::format("{}:{}(", text_.size(), text_);
    for (const Yaml& child : children_) {
        text += (is_map() ? plain_name(child.key_) : "") + "=" + child.canonical_text();
    }
    return text + ")";
}

Yaml Yaml::without(const Strings& keys) const {
    Yaml rest = *this;
    rest.type_ = Type::Map;
    rest.children_.clear();
    for (const Yaml& entry : entries()) {
        if (std::find(keys.begin(), keys.end(), plain_name(entry.key_)) == keys.end()) {
            rest.children_.push_back(entry);
        }
    }
    return rest;
}

Yaml Yaml::overridden_by(const Yaml& other) const {
    Strings keys;
    for (const Yaml& entry : other.entries()) {
        keys.push_back(plain_name(entry.key_));
    }
    Yaml both = without(keys);
    both.children_.insert(both.children_.end(), other.children_.begin(), other.children_.end());
    return both;
}

Yaml Yaml::merged_with(const Yaml& other) const {
    Yaml overrides = other;
    for (Yaml& entry : overrides.children_) {
        const Yaml* own = find(plain_name(entry.key_));
        if (own != nullptr && own->is_map() && entry.is_map()) {
            entry = own->merged_with(entry);
        }
    }
    return overridden_by(overrides);
}

}  // namespace gridpress
