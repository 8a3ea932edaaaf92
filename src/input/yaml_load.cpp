// Builds our tree from yaml-cpp's events. Its own tree hides repeated keys and later documents,
// and follows aliases without end.
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "input/yaml.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostBytes = 1U << 20U;
constexpr std::size_t kMostDepth = 20;
constexpr int kMostValues = 100'000;

/// Editors and web pages put tabs and no-break spaces where YAML wants plain spaces.
std::string with_plain_indentation(std::string_view text) {
    std::string result;
    for (std::string& line : split(text, '\n')) {
        std::size_t start = 0;
        for (const std::string& character : characters_of(line)) {
            if (character != " " && character != "\t" && character != "\u00A0") {
                break;
            }
            result += character == "\t" ? "  " : " ";
            start += character.size();
        }
        line.erase(0, start);
        if (line.starts_with("-\u00A0") || line.starts_with("-\t")) {
            line = "- " + line.substr(line[1] == '\t' ? 2 : 3);
        }
        line = replaced(replaced(line, ":\u00A0", ": "), ",\u00A0", ", ");
        while (line.ends_with("\u00A0")) {
            line.resize(line.size() - 2);
        }
        result.append(line).append("\n");
    }
    return result;
}

/// yaml-cpp reads a whole run of brackets before it reports one, so depth is checked beforehand.
void refuse_deep_brackets(std::string_view text, const std::string& file) {
    constexpr int kMostOpen = 200;
    int line = 1;
    int open = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
        }
        if (letter == '[' || letter == '{') {
            ++open;
        }
        if ((letter == ']' || letter == '}') && open > 0) {
            --open;
        }
        if (open > kMostOpen) {
            throw Error(fmt::format("nested deeper than the limit of {} levels", kMostDepth),
                        "check the brackets", {file, line});
        }
    }
}

}  // namespace

class YamlBuilder : public YAML::EventHandler {
public:
    YamlBuilder(std::string file, std::string_view source)
        : file_(std::move(file)), source_(source) {
        root_.place_ = {file_, 1};
    }

    Yaml take() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        // A pupil may be called Null; an empty value's mark points at whatever comes next.
        for (const std::string_view word : {"null", "Null", "NULL"}) {
            if (source_at(mark).starts_with(word)) {
                return add_text(mark, std::string(word));
            }
        }
        if (documents_ == 1) {
            add_text(mark, "");
        }
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { refuse_alias(mark); }
    void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override {
        refuse_alias(mark);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        if (tag != "?" && tag != "!") {
            throw Error("text that starts with ! is not allowed", "put it in quotes",
                        place_of(mark));
        }
        const std::string_view after =
            source_at(mark).substr(std::min(value.size(), source_at(mark).size()));
        if (tag == "?" && after.starts_with(" #") && parse_whole(after.substr(2, 1))) {
            throw Error(fmt::format("the # after `{}` starts a comment, so the rest would be lost",
                                    excerpt(value)),
                        "put the whole text in quotes", place_of(mark));
        }
        if (!is_utf8(value)) {
            throw Error("an escape in this text is not a character", "use single quotes",
                        place_of(mark));
        }
        add_text(mark, value);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                         YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
        open(mark, Yaml::Type::List);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, Yaml::Type::Map);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Yaml value;
        std::optional<Line> key;
        std::map<std::string, int> key_lines;
    };

    [[nodiscard]] SourceLocation place_of(const YAML::Mark& mark) const {
        return {file_, mark.line + 1};
    }
    [[nodiscard]] std::string_view source_at(const YAML::Mark& mark) const {
        return source_.substr(std::min<std::size_t>(mark.pos, source_.size()));
    }
    [[nodiscard]] bool wants_key() const {
        return !open_.empty() && open_.back().value.is_map() && !open_.back().key;
    }

    [[noreturn]] void refuse_alias(const YAML::Mark& mark) const {
        throw Error("YAML anchors and aliases (& and *) are not allowed",
                    "write the value out, or put the text in quotes", place_of(mark));
    }

    Yaml start(const YAML::Mark& mark, Yaml::Type type) {
        if (documents_ > 1) {
            throw Error("a second YAML document starts here", "remove the `---` line above",
                        place_of(mark));
        }
        if (++values_ > kMostValues) {
            throw Error(fmt::format("more than the limit of {} values", kMostValues),
                        "split the file", place_of(mark));
        }
        Yaml value;
        value.type_ = type;
        value.place_ = place_of(mark);
        if (open_.empty()) {
            return value;
        }
        value.key_ = open_.back().value.key_;
        if (const auto key = std::exchange(open_.back().key, std::nullopt)) {
            value.key_ = key->text;
            value.place_.line = key->number;
        }
        return value;
    }

    void add_text(const YAML::Mark& mark, const std::string& text) {
        if (!wants_key()) {
            Yaml value = start(mark, Yaml::Type::Text);
            value.text_ = text;
            attach(std::move(value));
            return;
        }
        const std::string key(trimmed(with_plain_spaces(text)));
        const auto [known, is_new] = open_.back().key_lines.emplace(plain_name(key), mark.line + 1);
        if (!is_new) {
            throw Error(
                fmt::format("the key `{}` is repeated from line {}", excerpt(key), known->second),
                "keep one of the two", place_of(mark));
        }
        open_.back().key = Line{key, mark.line + 1};
    }

    void open(const YAML::Mark& mark, Yaml::Type type) {
        if (wants_key()) {
            throw Error("a key must be a word", "check the brackets, or put the text in quotes",
                        place_of(mark));
        }
        if (open_.size() >= kMostDepth) {
            throw Error(fmt::format("nested deeper than the limit of {} levels", kMostDepth),
                        "check the indentation", place_of(mark));
        }
        open_.push_back({start(mark, type), {}, {}});
    }

    void close() {
        Yaml value = std::move(open_.back().value);
        open_.pop_back();
        attach(std::move(value));
    }

    void attach(Yaml value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else {
            open_.back().value.children_.push_back(std::move(value));
        }
    }

    std::string file_;
    std::string_view source_;
    std::vector<Open> open_;
    Yaml root_;
    int documents_ = 0;
    int values_ = 0;
};

Yaml Yaml::load(TextFile& file) {
    const std::string source = with_plain_indentation(file.rest(kMostBytes));
    refuse_deep_brackets(source, file.name());
    std::istringstream stream(source);
    YamlBuilder builder(file.name(), source);
    try {
        YAML::Parser parser(stream);
        // A stray comma makes the parser report empty documents for ever.
        constexpr int kMostDocuments = 3;
        for (int documents = 1; parser.HandleNextDocument(builder); ++documents) {
            if (documents == kMostDocuments) {
                throw Error("this is not one YAML document", "look for a stray comma or `---`",
                            {file.name(), 1});
            }
        }
    } catch (const YAML::Exception& error) {
        throw Error("this is not valid YAML: " + error.msg,
                    "check the indentation and brackets; put text in quotes if it holds a colon or "
                    "starts with a symbol",
                    {file.name(), std::max(1, error.mark.line + 1)});
    }
    Yaml document = builder.take();
    document.note_keys();
    return document;
}

Yaml Yaml::load(const std::filesystem::path& path) {
    TextFile file(path, Legacy::Refuse);
    return load(file);
}

}  // namespace gridpress
