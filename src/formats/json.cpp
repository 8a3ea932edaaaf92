#include "formats/json.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace gridpress {
namespace {

constexpr int kMostDepth = 20;
constexpr std::size_t kMostKeys = 200;

/// Checks the JSON text before any tree is built from it.
class Screen : public nlohmann::json_sax<Json> {
public:
    Screen(std::string_view text, const SourceLocation& place) : text_(text), place_(place) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) {
            throw Error("the field `" + excerpt(name) + "` is repeated", "keep one of the two",
                        place_);
        }
        if (keys_.back().size() > kMostKeys) {
            throw Error(fmt::format("more than the limit of {} fields", kMostKeys),
                        "check that it is the right file", place_);
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::detail::exception& /*error*/) override {
        const std::string_view read = trimmed(text_.substr(0, position));
        const auto line =
            place_.line +
            std::count(text_.data(), read.empty() ? text_.data() : read.data() + read.size(), '\n');
        const bool cut_off = position > text_.size();
        throw Error(cut_off ? "the JSON stops before its end"
                            : "this is not valid JSON, at `" +
                                  excerpt(is_printable(token) ? token : "?") + "`",
                    "check the brackets, commas and quotes", {place_.file, static_cast<int>(line)});
    }

private:
    static bool is_printable(const std::string& token) {
        return std::all_of(token.begin(), token.end(),
                           [](char letter) { return letter >= ' ' && letter <= '~'; });
    }
    bool open() {
        keys_.emplace_back();
        if (keys_.size() > kMostDepth) {
            throw Error(fmt::format("nested deeper than the limit of {} levels", kMostDepth),
                        "check the brackets", place_);
        }
        return true;
    }
    bool close() {
        keys_.pop_back();
        return true;
    }

    std::string_view text_;
    const SourceLocation& place_;
    std::vector<std::set<std::string>> keys_;
};

[[noreturn]] void expected(const Json& value, const std::string& name, const std::string& what) {
    throw Error(fmt::format("`{}` should be {}, but is {}", name, what, excerpt(json_text(value))),
                "see docs/formats.md for the fields");
}

}  // namespace

Json parse_json(std::string_view text, const SourceLocation& place) {
    Screen screen(text, place);
    Json::sax_parse(text, &screen);
    return Json::parse(text);
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_plain_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : json_text(value);
}

bool json_is_on(const Json& value) {
    return !value.empty() && value != false && !json_plain_text(value).empty();
}

const Json* json_find(const Json& object, const std::string& name) {
    const auto found = object.find(name);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& json_field(const Json& object, const std::string& name) {
    const Json* value = json_find(object, name);
    if (value == nullptr) {
        throw Error("the field `" + name + "` is missing", "see docs/formats.md for the fields");
    }
    return *value;
}

const Json& json_list(const Json& value, const std::string& name) {
    if (!value.is_array()) {
        expected(value, name, "a list");
    }
    return value;
}

std::string json_string(const Json& value, const std::string& name) {
    if (!value.is_string()) {
        expected(value, name, "text");
    }
    return value.get<std::string>();
}

double json_number(const Json& value, const std::string& name) {
    if (!value.is_number()) {
        expected(value, name, "a number");
    }
    return value.get<double>();
}

int json_whole(const Json& value, const std::string& name, int least, int most) {
    const double number = value.is_number() ? value.get<double>() : least - 1.0;
    if (number < least || number > most || number != static_cast<int>(number)) {
        expected(value, name, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(number);
}

}  // namespace gridpress
