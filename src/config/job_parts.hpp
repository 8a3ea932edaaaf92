#pragma once

#include "config/job.hpp"

/// These helpers are shared by the readers of book, daily and worksheet jobs.
namespace gridpress {

inline std::filesystem::path folder_of(const Job& job) {
    return std::filesystem::path(job.file).parent_path();
}

/// Loads the shipped file or the user's file that a key names. Without the key, it loads the
/// default.
template <typename Load>
auto named_in(const Yaml& root, const char* key, const std::string& otherwise, const Job& job,
              Load load) {
    const Yaml* value = root.find(key);
    if (value == nullptr) {
        return load(otherwise, folder_of(job));
    }
    return value->as([&](const std::string& name) { return load(name, folder_of(job)); });
}

/// Remembers a text, or all the texts of a map, so that the fonts can later be checked for their
/// glyphs.
void note_words(const Yaml& value, Job& job);

/// Reads a text that will be printed. It is empty if the key is missing.
std::string own_text(const Yaml& map, std::string_view key, Job& job);
/// Reads Markdown, which is given in place or as the name of a .md or .txt file.
Prose own_prose(const Yaml& map, std::string_view key, Job& job);

std::optional<Layout> layout_in(const Yaml& map, Job& job);
/// The layout under `answers`. `wanted` becomes false for `answers: none`.
std::optional<Layout> answer_layout_in(const Yaml& root, Job& job, bool& wanted);
/// Reads `page`. In a booklet, a paper size gives pages of half that size.
Size page_in(const Yaml& root, Size otherwise, SourceLocation& place);

/// The job's own `symbols` and `pencil_marks` are each section's defaults.
std::vector<Section> read_sections(const Yaml& list, const Yaml& root, const Strings& keys,
                                   int default_count, Job& job);

BookSpec read_book(const Yaml& root, Job& job);
/// `edition` holds the keys of the edition that is being read, which no change overrides.
DailySpec read_daily(const Yaml& root, const Yaml* edition, const Overrides& overrides, Job& job);
WorksheetSpec read_worksheet(const Yaml& root, Job& job);

}  // namespace gridpress
