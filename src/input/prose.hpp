#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridpress {

struct ProseRun {
    std::string text;
    bool bold = false;
    bool italic = false;
    bool operator==(const ProseRun&) const = default;
};

struct ProseBlock {
    enum class Type { Paragraph, Heading, Bullet };
    Type type = Type::Paragraph;
    std::vector<ProseRun> runs;
    bool operator==(const ProseBlock&) const = default;
};

/// Reads a publisher's own text: paragraphs between blank lines, `# headings`, `- bullets`,
/// `**bold**` and `*italic*`. A star with no partner, or after a backslash, is just a star.
std::vector<ProseBlock> parse_prose(std::string_view text);

}  // namespace gridpress
