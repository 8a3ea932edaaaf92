#include "publish/teaching/lesson_topics.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/fleet/fleet_techniques.hpp"
#include "engine/ladder.hpp"
#include "kinds/registry.hpp"
#include "kinds/ship_rule.hpp"
#include "publish/sentences.hpp"

namespace gridpress {
namespace {

/// A rule whose name a technique has too is told apart by this ending, which any rule may take.
constexpr std::string_view kRulesEnding = "-rules";

/// Each of these takes any prose that it lacks from the technique beside it.
constexpr std::array<std::pair<Technique, Technique>, 5> kSharedProse{
    {{techniques::kNakedQuad, techniques::kNakedTriple},
     {techniques::kHiddenQuad, techniques::kHiddenTriple},
     {techniques::kJellyfish, techniques::kSwordfish},
     {techniques::kKite, techniques::kSkyscraper},
     {techniques::kTurbot, techniques::kSkyscraper}}};

std::vector<Technique> techniques_of_kind(const Kind& kind) {
    std::vector<Technique> all;
    for (const LadderEntry& entry : ladder()) {
        if (kind.traits().has_digits) {
            all.push_back(entry.technique);
        }
    }
    for (const Rule* rule : kind.rules()) {
        if (dynamic_cast<const ShipRule*>(rule) != nullptr) {
            all.insert(all.end(), fleet_techniques::kAll.begin(), fleet_techniques::kAll.end());
        }
        all.insert(all.end(), rule->traits().techniques.begin(), rule->traits().techniques.end());
    }
    return all;
}

std::vector<LessonTopic> list_topics() {
    std::vector<LessonTopic> topics;
    const auto is_listed = [&](std::string_view name) {
        return std::ranges::count(topics, name, &LessonTopic::name) > 0;
    };
    // The steps of a fleet are clearest where there are no digits.
    std::vector<const Kind*> kinds = all_kinds();
    std::stable_partition(kinds.begin(), kinds.end(), [](const Kind* kind) {
        return dynamic_cast<const ShipRule*>(kind->rules().front()) == nullptr ||
               !kind->traits().has_digits;
    });
    for (const Kind* kind : kinds) {
        const std::string name(kind->traits().name);
        const int size = kind->traits().usual_size;
        topics.push_back({is_listed(name) ? name + std::string(kRulesEnding) : name, name, size});
        for (const Technique& technique : techniques_of_kind(*kind)) {
            if (!is_listed(technique.name)) {
                topics.push_back({std::string(technique.name), name, size, technique});
            }
        }
    }
    return topics;
}

LessonTopic topic_named(const std::string& name) {
    Strings names;
    for (const LessonTopic& topic : lesson_topics()) {
        if (topic.name == name ||
            (!topic.technique && name == fmt::format("{}{}", topic.kind, kRulesEnding))) {
            return topic;
        }
        names.push_back(topic.name);
    }
    if (name.find('+') != std::string::npos) {
        const KindTraits& joined_rules = kind_named(name).traits();
        const std::string kind(joined_rules.name);
        return {kind, kind, joined_rules.usual_size};
    }
    const std::string guess = suggestion(name, names);
    throw Error("there is no lesson on `" + excerpt(name) + "`",
                guess.ends_with('?') ? guess : "`gridpress list lessons` names them all");
}

}  // namespace

std::string LessonTopic::key() const {
    return fmt::format("{} {} {}", name, kind, size);
}

const std::vector<LessonTopic>& lesson_topics() {
    static const std::vector<LessonTopic> topics = list_topics();
    return topics;
}

LessonTopic topic_of(const LessonRequest& request) {
    LessonTopic topic = topic_named(request.name);
    if (!request.kind.empty()) {
        if (!topic.technique) {
            throw Error(fmt::format("`{}` is a lesson on rules, so it takes no `kind`", topic.name),
                        "remove `kind`; for joined rules, write both names with `+` between them");
        }
        const Kind& kind = kind_named(request.kind);
        const std::vector<Technique> known = techniques_of_kind(kind);
        if (std::ranges::count(known, topic.name, &Technique::name) == 0) {
            throw Error(
                fmt::format("no {} puzzle has the technique `{}`", request.kind, topic.name),
                "remove `kind`");
        }
        topic.kind = kind.traits().name;
        topic.size = kind.traits().usual_size;
    }
    topic.size = request.size.value_or(topic.size);
    return topic;
}

std::string lesson_title(const LessonTopic& topic, const Wording& wording) {
    const std::string key = fmt::format("lesson.{}.title", topic.name);
    if (wording.has(key)) {
        return wording.say(key);
    }
    std::string kind = kind_title({.kind = topic.kind, .size = 9}, wording);
    // A technique's name is made of English words.
    if (!topic.technique || wording.language() != "en") {
        return kind;
    }
    return fmt::format("{}: {}", kind, replaced(topic.name, "-", " "));
}

std::string lesson_prose(const LessonTopic& topic, const std::string& part,
                         const Wording& wording) {
    Strings names{topic.name};
    for (const auto& [one, other] : kSharedProse) {
        if (topic.technique && one.name == topic.name) {
            names.emplace_back(other.name);
        }
    }
    if (topic.technique && !topic.technique->broader.empty()) {
        names.emplace_back(topic.technique->broader);
    }
    for (const std::string& name : names) {
        if (const std::string key = fmt::format("lesson.{}.{}", name, part); wording.has(key)) {
            return wording.say(key);
        }
    }
    return {};
}

}  // namespace gridpress
