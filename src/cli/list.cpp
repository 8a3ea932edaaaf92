#include <algorithm>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "config/pattern_choice.hpp"
#include "config/resources.hpp"
#include "input/text_file.hpp"
#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "publish/sources.hpp"
#include "publish/teaching/lesson_topics.hpp"

namespace gridpress {
namespace {

constexpr std::array<std::pair<const char*, ResourceFolder>, 6> kResourceFolders{
    {{"layouts", kLayouts},
     {"themes", kThemes},
     {"covers", kCoverDesigns},
     {"printers", kPrinters},
     {"languages", kLanguages},
     {"fonts", kFontSets}}};

std::string line(std::string_view name, std::string_view text) {
    return fmt::format("{:<19} {}\n", name, text);
}

/// Each rule by itself, then the joined rules that have levels.
Strings kinds_on_offer(const Levels& levels) {
    Strings kinds;
    for (const Kind* kind : all_kinds()) {
        kinds.emplace_back(kind->traits().name);
    }
    for (const Recipe& level : levels.all()) {
        if (std::ranges::count(kinds, level.kind) == 0) {
            kinds.push_back(level.kind);
        }
    }
    return kinds;
}

std::string kinds_text(const Levels& levels) {
    const Wording english("en");
    std::string text;
    for (const std::string& kind : kinds_on_offer(levels)) {
        text += line(kind, kind_title({.kind = kind, .size = 9}, english));
    }
    return text;
}

std::string levels_text(const Levels& levels) {
    std::string text;
    for (const std::string& kind : kinds_on_offer(levels)) {
        for (int size = 1; size <= kMaxSize; ++size) {
            Strings names;
            for (const Recipe& level : levels.of(kind, size)) {
                names.push_back(level.level);
            }
            if (!names.empty()) {
                text += line(kind, fmt::format("size {:<3} {}", size, joined(names, ", ")));
            }
        }
    }
    return text;
}

/// Each file says what it is in the first sentence of its first comment.
std::string listing_of(const ResourceFolder& folder) {
    std::string text;
    for (const std::string& name : folder.names()) {
        const std::string comment =
            TextFile(folder.file(name), Legacy::Refuse).next().value_or(Line()).text + " ";
        const std::string sentence = comment.substr(0, comment.find(". "));
        text += line(name, sentence.starts_with('#') ? trimmed(sentence.substr(1)) : "");
    }
    return text;
}

std::string patterns_text() {
    std::string text;
    for (const auto& [name, description] : pattern_descriptions()) {
        text += line(name, description);
    }
    return text;
}

std::string lessons_text() {
    const Wording english("en");
    std::string text;
    for (const LessonTopic& topic : lesson_topics()) {
        text += line(topic.name, fmt::format("{} ({})", lesson_title(topic, english),
                                             topic.technique ? topic.kind : "rules"));
    }
    return text;
}

int list(const Arguments& arguments, Console& console) {
    const Levels levels = levels_with(arguments.text("--levels"));
    std::vector<std::pair<std::string, std::string>> topics{{"kinds", kinds_text(levels)},
                                                            {"levels", levels_text(levels)}};
    for (const auto& [name, folder] : kResourceFolders) {
        topics.emplace_back(name, listing_of(folder));
    }
    topics.emplace_back("patterns", patterns_text());
    topics.emplace_back("lessons", lessons_text());
    const std::string wanted = plain_name(arguments.text("WHAT"));
    Strings names;
    for (const auto& [name, text] : topics) {
        if (name == wanted) {
            console.print(text);
            return 0;
        }
        if (wanted.empty()) {
            console.print(fmt::format("{}{}:\n{}", names.empty() ? "" : "\n", name, text));
        }
        names.push_back(name);
    }
    if (!wanted.empty()) {
        throw Error("there is no list of `" + excerpt(wanted) + "`", suggestion(wanted, names));
    }
    return 0;
}

}  // namespace

Command list_command() {
    return {
        "list",
        "Show the kinds, levels, layouts, themes, printers, languages, fonts, patterns and lessons",
        {{"WHAT", "", "One of those lists (default: all)"}, levels_option()},
        {"gridpress list", "gridpress list layouts"},
        list};
}

}  // namespace gridpress
