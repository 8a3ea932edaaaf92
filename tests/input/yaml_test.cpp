// The traps of yaml-cpp.
#include "input/yaml.hpp"

#include "support/support.hpp"

namespace gridpress::test {
namespace {

Yaml loaded(const std::string& text) {
    TextFile file("job", text, Legacy::Refuse);
    return Yaml::load(file);
}

std::string yaml_refusal(const std::string& text) {
    return refusal([&] { loaded(text); });
}

}  // namespace

TEST_CASE("what yaml-cpp would hide is refused, with its line") {
    CHECK_HAS(yaml_refusal("a: 1\nb: 2\na: 3\n"), "job:3: the key `a` is repeated from line 1");
    CHECK_HAS(yaml_refusal("a: 1\n---\nb: 2\n"), "job:3: a second YAML document");
    CHECK_HAS(yaml_refusal("a: 1\nb: caf\xE9\n"), "job:2: this line is not valid UTF-8");
    CHECK_HAS(yaml_refusal("a: &x [*x]\n"), "job:1: YAML anchors and aliases");
    CHECK_HAS(yaml_refusal("a: &a [1, 1]\nb: &b [*a, *a]\nc: [*b, *b]\n"), "aliases");
    CHECK_HAS(yaml_refusal(","), "job:1:");
    CHECK_HAS(yaml_refusal("title: Volume #2\n"), "starts a comment");
}

TEST_CASE("scalars are ours to parse") {
    const Yaml map = loaded("a: 010\nb: .nan\nc:\nd: null\ne: No\n");
    CHECK(map.at("a").whole(0, 99) == 10);
    CHECK_HAS(refusal([&] { static_cast<void>(map.at("b").decimal(0, 1)); }), "job:2:");
    CHECK(map.at("c").text().empty());
    CHECK(map.at("c").place().line == 3);
    CHECK(map.at("d").text() == "null");
    CHECK(map.at("e").text() == "No");
}

TEST_CASE("a copy of a value is a value of its own") {
    const Yaml map = loaded("a: 1\nb: 2\n");
    Yaml copy = map.at("a");
    copy = map.at("b");
    CHECK(copy.text() == "2");
    CHECK(map.at("a").text() == "1");
}

TEST_CASE("tabs and no-break spaces indent like spaces") {
    CHECK(loaded("a:\n\tb:\u00A0x\n").at("a").at("b").text() == "x");
}

TEST_CASE("size and nesting are limited") {
    CHECK_HAS(yaml_refusal("a: " + std::string(50'000, '[')), "nested deeper");
    CHECK_HAS(yaml_refusal("a: " + std::string(30, '[') + std::string(30, ']')), "nested deeper");
    CHECK_HAS(yaml_refusal("a: " + std::string(2U << 20U, 'x')), "larger than the limit");
}

}  // namespace gridpress::test
