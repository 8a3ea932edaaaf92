#include "config/job_keys.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "config/resources.hpp"
#include "input/text_file.hpp"

namespace gridpress {
namespace {

std::map<std::string, Strings> keys_by_definition() {
    constexpr std::size_t kMostSchemaBytes = 1U << 20U;
    TextFile file(resource_folder() / "templates/schemas/job.json", Legacy::Refuse);
    const auto schema = nlohmann::ordered_json::parse(file.rest(kMostSchemaBytes));
    std::map<std::string, Strings> keys;
    for (const auto& definition : schema.at("definitions").items()) {
        if (!definition.value().contains("properties")) {
            continue;
        }
        for (const auto& property : definition.value().at("properties").items()) {
            keys[definition.key()].push_back(plain_name(property.key()));
        }
    }
    return keys;
}

}  // namespace

const Strings& keys_of(const std::string& definition) {
    static const std::map<std::string, Strings> keys = keys_by_definition();
    return keys.at(definition);
}

}  // namespace gridpress
