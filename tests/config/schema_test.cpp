// The schemas must offer exactly the keys that the readers take, and accept every shipped file.
#include <set>

#include <nlohmann/json.hpp>

#include "config/resources.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

using Names = std::set<std::string>;

nlohmann::json schema(const std::string& name) {
    return nlohmann::json::parse(file_text(source_path("templates/schemas/" + name + ".json")));
}

Names keys_of(const nlohmann::json& object) {
    Names keys;
    for (const auto& entry : object.at("properties").items()) {
        keys.insert(plain_name(entry.key()));
    }
    return keys;
}

/// The keys that the reader suggests where a job has the key `zzzzzzzz`.
Names keys_taken(const std::string& job) {
    Folder folder;
    folder.put("own.yaml", "zzzzzzzz: 1\n");
    const std::string message = folder.try_build(job).err;
    const std::string start = "choose from: ";
    INFO(job << message);
    REQUIRE(message.find(start) != std::string::npos);
    const Strings keys =
        words_of(replaced(message.substr(message.find(start) + start.size()), ",", ""));
    return {keys.begin(), keys.end()};
}

}  // namespace

TEST_CASE("the schemas have the readers' keys") {
    const nlohmann::json job = schema("job").at("definitions");
    const std::string book = "product: book\nsections: [{count: 1}]\n";
    const std::string daily = "product: daily\nfrom: 2027-01-04\nto: 2027-01-04\nwidth: 7cm\n";
    const std::string sheet = "product: worksheet\nsections: [{count: 1}]\n";
    const std::initializer_list<std::pair<const char*, std::string>> places{
        {"book", book + "zzzzzzzz: 1"},
        {"daily", daily + "zzzzzzzz: 1"},
        {"worksheet", sheet + "zzzzzzzz: 1"},
        {"book_section", "product: book\nsections: [{zzzzzzzz: 1}]"},
        {"daily_puzzle", daily + "week: {mon: {zzzzzzzz: 1}}"},
        {"sheet_section", "product: worksheet\nsections: [{zzzzzzzz: 1}]"},
        {"parts", book + "parts: {zzzzzzzz: 1}"},
        {"own_page", book + "front: [{zzzzzzzz: 1}]"},
        {"area_content", "product: book\nsections: [{count: 1, areas: [{zzzzzzzz: 1}]}]"},
        {"margins", book + "margins: {zzzzzzzz: 1}"},
        {"cover", book + "cover: {zzzzzzzz: 1}"},
        {"key", book + "answers: {zzzzzzzz: 1}"},
        {"web", book + "web: {zzzzzzzz: 1}"},
        {"faces", book + "fonts: {zzzzzzzz: 1}"},
        {"level", book + "levels: {classic: {own: {zzzzzzzz: 1}}}"},
        {"solutions", daily + "week: {mon: {level: easy}}\nanswers: {zzzzzzzz: 1}"},
        {"prize", daily + "week: {mon: {prize: {zzzzzzzz: 1}}}"},
        {"date_span", daily + "week: {mon: {level: easy}}\nskip: [{zzzzzzzz: 1}]"},
        {"change", daily + "week: {mon: {level: easy}}\nchanges: {2027-01-04: {zzzzzzzz: 1}}"},
        {"group", sheet + "groups: [{zzzzzzzz: 1}]"}};
    for (const auto& [name, text] : places) {
        INFO(name);
        CHECK(keys_of(job.at(name)) == keys_taken(text));
    }
    CHECK(keys_of(schema("layout")) == keys_taken(book + "layout: own.yaml"));
    CHECK(keys_of(schema("theme")) == keys_taken(book + "theme: own.yaml"));
}

// The readers take their lists of keys from the schema, so a key that none reads would be ignored.
TEST_CASE("each of the job schema's keys is read somewhere") {
    std::string readers;
    for (const auto& file : std::filesystem::directory_iterator(source_path("src/config"))) {
        readers += file_text(file.path());
    }
    const nlohmann::json job = schema("job").at("definitions");
    for (const auto& definition : job.items()) {
        if (!definition.value().contains("properties")) {
            continue;
        }
        for (const std::string& key : keys_of(definition.value())) {
            INFO(definition.key() << " has " << key);
            CHECK(readers.find('"' + key + '"') != std::string::npos);
        }
    }
}

TEST_CASE("the schemas offer the names that are shipped") {
    const nlohmann::json job = schema("job").at("definitions");
    const auto offered = [&](const char* name) {
        return job.at(name).at("examples").get<Strings>();
    };
    CHECK(offered("layout") == kLayouts.names());
    CHECK(offered("theme") == kThemes.names());
    CHECK(offered("printer") == kPrinters.names());
    CHECK(offered("language") == kLanguages.names());
    CHECK(job.at("kind").at("anyOf").at(0).at("enum").get<Names>() ==
          keys_taken("product: book\nsections: [{count: 1, kind: zzzzzzzz}]"));
}

TEST_CASE("every shipped file is valid, and a mistyped one is not") {
    Folder folder;
    for (const std::string& product : kStarterJobs.names()) {
        run({"new", product, folder / product});
        CHECK(folder.read(product + "/job.yaml").starts_with("# yaml-language-server: $schema=/"));
    }
    const std::string validate =
        source_path("tests/support/validate.py ") + source_path("templates/schemas/");
    for (const std::string& files : {"job.json " + source_path("samples/*.yaml ") +
                                         source_path("samples/*/*.yaml ") + folder / "*/job.yaml",
                                     "layout.json " + source_path("layouts/*"),
                                     "theme.json " + source_path("templates/themes/*")}) {
        const Run result = shell(validate + files);
        INFO(result.out);
        CHECK(result.code == 0);
    }
    CHECK_HAS(shell(validate + "job.json " +
                    folder.put("bad.yaml", "product: book\nsections: [{count: 1}]\npage: 6x9"))
                  .out,
              "6x9");
}

TEST_CASE("the schema and the reader agree on letter case, and on a section with no count") {
    const Run cases = shell(source_path("scripts/schema-cases --check"));
    INFO(cases.out << cases.err);
    CHECK(cases.code == 0);

    const std::string validate =
        source_path("tests/support/validate.py ") + source_path("templates/schemas/job.json ");
    const std::initializer_list<std::pair<const char*, bool>> jobs{
        {"product: Book\ncolour: Full\nformats: [PDF]\n"
         "sections: [{kind: Classic, symmetry: Half Turn, count: 1},\n"
         "           {kind: Killer + Diagonal, size: 6, level: Easy, count: 1}]",
         true},
        {"product: book\nsections: [{kind: Clasic, count: 1}]", false},
        {"product: Book\nsections: [{kind: classic, level: easy}]", false}};
    for (const auto& [job, is_valid] : jobs) {
        INFO(job);
        Folder folder;
        CHECK((shell(validate + folder.put("own.yaml", job)).code == 0) == is_valid);
        CHECK((folder.try_build(job).code == 0) == is_valid);
    }
}

}  // namespace gridpress::test
