#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "input/text_file.hpp"

namespace gridpress {

/// A YAML value that knows its place. Scalars stay text until a reader asks for a type, and every
/// accessor throws an error that names the line and the key.
class Yaml {
public:
    enum class Type { Text, List, Map };

    /// Refuses aliases, repeated keys, a second document and deep nesting.
    static Yaml load(TextFile& file);
    static Yaml load(const std::filesystem::path& path);

    [[nodiscard]] const SourceLocation& place() const { return place_; }
    /// The key that this value stands under, as it was typed.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool is_text() const { return type_ == Type::Text; }
    [[nodiscard]] bool is_list() const { return type_ == Type::List; }
    [[nodiscard]] bool is_map() const { return type_ == Type::Map; }

    /// As typed. May be empty.
    [[nodiscard]] const std::string& text() const;
    /// One of our own words, with letter case and stray spaces forgiven.
    [[nodiscard]] std::string name() const;
    /// The position of the name among the choices.
    [[nodiscard]] int choice(const Strings& choices) const;
    [[nodiscard]] int whole(int least, int most) const;
    [[nodiscard]] std::uint64_t large_whole() const;
    [[nodiscard]] double decimal(double least, double most) const;
    [[nodiscard]] bool flag() const;
    /// The file that this names, from the folder of the YAML file.
    [[nodiscard]] std::filesystem::path path() const;

    /// A list's items. Anything else counts as a list of one.
    [[nodiscard]] std::vector<const Yaml*> items() const;
    /// A map's values, in order.
    [[nodiscard]] const std::vector<Yaml>& entries() const;
    /// Throws for any key of a map that is not among these.
    void allow(const Strings& keys) const;
    [[nodiscard]] const Yaml* find(std::string_view key) const;
    [[nodiscard]] const Yaml& at(std::string_view key) const;
    [[nodiscard]] std::string text_or(std::string_view key,
                                      const std::string& otherwise = {}) const;
    [[nodiscard]] bool flag_or(std::string_view key, bool otherwise) const;

    /// Equal for two values that differ only in layout, comments and the spelling of keys.
    [[nodiscard]] std::string canonical_text() const;
    /// This map, with the values of `other` in place of its own.
    [[nodiscard]] Yaml overridden_by(const Yaml& other) const;
    /// The same, but where both have a map under one key, those maps are merged too.
    [[nodiscard]] Yaml merged_with(const Yaml& other) const;
    [[nodiscard]] Yaml without(const Strings& keys) const;

    /// Gives this value's text to `parse`, and this value's place to any error from it.
    template <typename Parse>
    auto as(Parse parse) const {
        return at_place(place_, [&] { return parse(with_plain_spaces(text())); });
    }

    [[noreturn]] void fail(const std::string& cause, const std::string& hint) const;

private:
    friend class YamlBuilder;
    void note_keys();
    [[noreturn]] void expected(const std::string& what, const std::string& hint) const;

    Type type_ = Type::Text;
    SourceLocation place_;
    std::string key_;
    std::string text_;
    std::vector<Yaml> children_;
};

}  // namespace gridpress
