#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "model/puzzle.hpp"

/// Include this header only within formats/, because the JSON library is slow to compile.
namespace gridpress {

struct ReadOptions;

using Json = nlohmann::ordered_json;

/// `place` is that of the text's first line. Refuses deep nesting and repeated keys.
Json parse_json(std::string_view text, const SourceLocation& place);
std::string json_text(const Json& value);
/// A string without its quotes, and any other value as JSON.
std::string json_plain_text(const Json& value);
/// False for null, false, and an empty string, list or object.
bool json_is_on(const Json& value);

/// Each of these throws an Error that names the field if it is missing or of another type.
const Json& json_field(const Json& object, const std::string& name);
const Json& json_list(const Json& value, const std::string& name);
std::string json_string(const Json& value, const std::string& name);
int json_whole(const Json& value, const std::string& name, int least, int most);
double json_number(const Json& value, const std::string& name);
/// Null when the field is missing or null.
const Json* json_find(const Json& object, const std::string& name);

Puzzle record_from(const Json& record);
Puzzle ipuz_from(const Json& document, const ReadOptions& options);
Puzzle fpuzzles_from(const Json& document, const ReadOptions& options);
Puzzle sudokupad_from(const Json& document, const ReadOptions& options);

}  // namespace gridpress
